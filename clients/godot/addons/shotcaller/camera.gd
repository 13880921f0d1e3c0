class_name ShotcallerCamera
extends Camera3D
## A camera that goes where the director says. It glides within a shot, and never across a cut.

## The camera has just jumped to a new shot. [param command] is the director's, with [code]seq[/code] and
## [code]shot[/code].
signal cut(command: Dictionary)
## The scene is over. The camera stays put, and follows the scene again if it reopens.
signal ended

const Link := preload("link.gd")
## The codes with which the daemon closes a socket.
const SCENE_OVER := 1000
const REFUSED := 1008

@export var url := "ws://127.0.0.1:7420"
@export var scene := "main"
@export var token := ""
## Commands wait this long, so that the camera can glide evenly from one to the next.
@export_range(0, 0.5, 0.01, "suffix:s") var delay := 0.05

var _link := Link.new()
## The last number received, or 0 to join the shot on air.
var _seq := 0
## Commands that wait for their time, each with [code]arrived[/code] and [code]due[/code] added.
var _waiting: Array[Dictionary] = []
var _reached := {}
var _heard_end := false
## The engine's time less the scene's.
var _offset := INF


func _init() -> void:
	_link.received.connect(_on_message)
	_link.closed.connect(_on_closed)


func _process(_delta: float) -> void:
	var resume := "&afterSeq=%d" % _seq if _seq else ""
	_link.poll("%s/v1/ws?scene=%s%s" % [url.trim_suffix("/"), scene.uri_encode(), resume], token)
	var now := _now()
	while _waiting and _waiting[0].due <= now:
		var command: Dictionary = _waiting.pop_front()
		if command.has("end"):
			if _reached:
				_reached = {}
				ended.emit()
			continue
		_reached = command
		_place(command, command, 0.0)
		if command.has("shot"):
			reset_physics_interpolation()
			cut.emit(command)
	if _reached and _waiting and _waiting[0].has("move"):
		var start := maxf(_reached.due, _waiting[0].arrived)
		_place(_reached, _waiting[0], inverse_lerp(start, _waiting[0].due, now))


func _exit_tree() -> void:
	_link.close()


func _on_message(command: Dictionary) -> void:
	if command.has("error"):
		push_warning("Shotcaller: " + command.error.message)
		return
	_heard_end = command.has("end")
	_seq = command.get("seq", _seq)
	command.arrived = _now()
	var at: float = command.get("at", 0.0)
	# Keep the scene's own rhythm, until it strays too far from the order of arrival.
	if absf(at + _offset - command.arrived - delay) > delay:
		_offset = command.arrived + delay - at
	command.due = at + _offset
	_waiting.append(command)


## Godot drops any message that arrives along with the close, so the code must stand in for the last of them.
func _on_closed(code: int) -> void:
	if code == REFUSED:
		if _seq == 0:
			push_warning("Shotcaller: the daemon refused to let scene %s be watched" % scene)
		_seq = 0
	elif code == SCENE_OVER and _seq and not _heard_end:
		# If a shot was lost too, the next connection ends at once, and the number goes up again.
		_seq += 1
		_waiting.append({"end": {}, "due": _now()})
	_heard_end = false


func _place(from: Dictionary, to: Dictionary, share: float) -> void:
	var a: Dictionary = from.get("shot", from.get("move")).camera
	var b: Dictionary = to.get("shot", to.get("move")).camera
	global_transform = _transform(a).interpolate_with(_transform(b), share)
	keep_aspect = KEEP_HEIGHT
	fov = lerpf(a.verticalFovDegrees, b.verticalFovDegrees, share)


## JSON leaves out whatever is zero.
static func _transform(camera: Dictionary) -> Transform3D:
	var p: Dictionary = camera.position
	var q: Dictionary = camera.rotation
	var turn := Quaternion(q.get("x", 0.0), q.get("y", 0.0), q.get("z", 0.0), q.get("w", 0.0))
	return Transform3D(Basis(turn.normalized()), Vector3(p.get("x", 0.0), p.get("y", 0.0), p.get("z", 0.0)))


static func _now() -> float:
	return Time.get_ticks_usec() / 1e6
