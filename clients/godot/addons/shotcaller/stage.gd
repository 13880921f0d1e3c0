class_name ShotcallerStage
extends Node
## Tells the director who is where, and what they say and do.
##
## It reports the nodes in three groups, by their names: [code]shotcaller_actors[/code] (any Node3D, with its origin at
## the feet), and [code]shotcaller_props[/code] and [code]shotcaller_obstacles[/code] (meshes).

## The director turned an event away.
signal refused(message: String)

const Link := preload("link.gd")
## Beyond this many events waiting for the daemon, the oldest is given up.
const LONGEST_QUEUE := 256

@export var url := "ws://127.0.0.1:7420"
@export var scene := "main"
@export var token := ""
## More fields for the scene's [code]open[/code], such as [code]{"style": "brisk", "maxShot": 6}[/code].
@export var settings := {}
@export_range(1, 60) var poses_a_second := 30
## Godot's forward is -Z, but imported models usually face +Z.
@export var actors_face_z := false

var _link := Link.new()
var _cast := {}
var _since_poses := 0.0
## Events that the daemon has yet to answer. They have ids, so sending one twice is harmless.
var _unanswered: Array[Dictionary] = []
## Every event sent on this connection and not yet answered, in order.
var _in_flight: Array[Dictionary] = []
var _has_opened := false
var _id_prefix := Crypto.new().generate_random_bytes(6).hex_encode()
var _count := 0


func _init() -> void:
	_link.opened.connect(_on_opened)
	_link.received.connect(_on_answer)


## With no text, the line lasts until [method silence].
func say(speaker: Node, text := "", to: Array[Node] = []) -> void:
	var names := to.map(func(listener: Node) -> String: return listener.name)
	publish({"line": {"speaker": speaker.name, "text": text, "to": names}})


func silence(speaker: Node) -> void:
	publish({"silence": {"speaker": speaker.name}})


func act(actor: Node, kind: String, target: Node = null) -> void:
	publish({"action": {"actor": actor.name, "kind": kind, "target": target.name if target else &""}})


## Reports the props and obstacles again, after they have changed.
func update_set() -> void:
	publish({"update": _set_pieces().merged({"clearObstacles": true})})


## Sends any event, now or once the daemon is back.
func publish(event: Dictionary) -> void:
	_count += 1
	event = event.merged({"id": "%s-%d" % [_id_prefix, _count]})
	if _unanswered.size() >= LONGEST_QUEUE:
		_unanswered.pop_front()
		refused.emit("the daemon is not answering, so an event was dropped")
	_unanswered.append(event)
	_send(event)


func _process(delta: float) -> void:
	_link.poll(url.trim_suffix("/") + "/v1/ws", token)
	_since_poses += delta
	if _link.is_open() and _since_poses >= 1.0 / poses_a_second:
		_since_poses = fmod(_since_poses, 1.0 / poses_a_second)
		_report_actors()


func _exit_tree() -> void:
	_send({"close": {}})
	_link.close()
	_has_opened = false


func _send(event: Dictionary) -> void:
	if _link.send(event.merged({"scene": scene})):
		_in_flight.append(event)


## The daemon may have restarted, so the scene is opened every time.
func _on_opened() -> void:
	_in_flight.clear()
	var size := get_viewport().get_visible_rect().size
	var cast := _actors().map(_describe.bind("id"))
	_send({"open": settings.merged(_set_pieces()).merged({"cast": cast, "aspect": size.x / size.y})})
	_unanswered.map(_send)


func _on_answer(answer: Dictionary) -> void:
	var event: Dictionary = _in_flight.pop_front() if _in_flight else {}
	_unanswered.erase(event)
	var problem: Dictionary = answer.get("error", answer.get("results", [{}])[0].get("refusal", {}))
	if problem and not (event.has("open") and _has_opened):
		push_warning("Shotcaller: " + problem.message)
		refused.emit(problem.message)
	elif event.has("open"):
		_has_opened = true


func _report_actors() -> void:
	var present := {}
	for actor in _actors():
		present[actor.name] = true
		if not _cast.erase(actor.name):
			publish({"enter": _describe(actor, "id")})
	for gone: StringName in _cast:
		publish({"leave": {"actor": gone}})
	_cast = present
	if present:
		_send({"tick": {"poses": _actors().map(_describe.bind("actor"))}})


func _actors() -> Array[Node]:
	return get_tree().get_nodes_in_group("shotcaller_actors")


func _describe(actor: Node3D, name_field: String) -> Dictionary:
	var facing := actor.global_basis.z * (1 if actors_face_z else -1)
	var height: float = actor.get_meta("height", 1.75)
	return {name_field: actor.name, "position": _xyz(actor.global_position), "facing": _xyz(facing), "height": height}


func _set_pieces() -> Dictionary:
	var props := []
	for prop: VisualInstance3D in get_tree().get_nodes_in_group("shotcaller_props"):
		var box := prop.global_transform * prop.get_aabb()
		props.append({"id": prop.name, "position": _xyz(box.get_center()), "size": box.get_longest_axis_size()})
	var obstacles := []
	for solid: VisualInstance3D in get_tree().get_nodes_in_group("shotcaller_obstacles"):
		var centre := solid.global_transform * solid.get_aabb().get_center()
		var half := solid.get_aabb().size * solid.global_basis.get_scale().abs() / 2
		var turn := solid.global_basis.get_rotation_quaternion()
		var rotation := {"x": turn.x, "y": turn.y, "z": turn.z, "w": turn.w}
		obstacles.append({"min": _xyz(centre - half), "max": _xyz(centre + half), "rotation": rotation})
	return {"props": props, "obstacles": obstacles}


static func _xyz(vector: Vector3) -> Dictionary:
	return {"x": vector.x, "y": vector.y, "z": vector.z}
