extends SceneTree
## Runs the example, and prints what its camera sees.

var _dock: Node3D


func _initialize() -> void:
	_dock = load("res://example/dock.tscn").instantiate()
	for node: Node in [_dock.get_node("Stage"), _dock.get_node("Camera")]:
		node.url = OS.get_environment("URL")
		node.token = OS.get_environment("TOKEN")
	_dock.get_node("Stage").settings = {"minShot": 1, "maxShot": 2}
	_dock.get_node("Stage").refused.connect(func(message: String) -> void: print("refused ", message))
	_dock.get_node("Camera").cut.connect(_on_cut)
	_dock.get_node("Camera").ended.connect(func() -> void: print("ended"))
	root.add_child(_dock)


func _on_cut(command: Dictionary) -> void:
	var camera: Camera3D = _dock.get_node("Camera")
	var seen := {"seq": command.seq, "shot": command.shot}
	if command.shot.has("subject"):
		var eyes: Vector3 = _dock.get_node(command.shot.subject).position + Vector3.UP * 0.93 * 1.75
		var spot := camera.unproject_position(eyes) / root.get_visible_rect().size
		seen.merge({"eyes": [eyes.x, eyes.y, eyes.z], "spot": [2 * spot.x - 1, 1 - 2 * spot.y]})
	print("cut ", JSON.stringify(seen))


func _process(_delta: float) -> bool:
	if FileAccess.file_exists("res://leave") and _dock.has_node("Ben"):
		_dock.get_node("Ben").remove_from_group("shotcaller_actors")
	return FileAccess.file_exists("res://quit")
