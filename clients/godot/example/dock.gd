extends Node3D
## Two people talk, round and round, while one of them paces.

const LINES: Array[String] = [
	"Where were you when the lamp went out?",
	"Down at the landing. The tide had the boat.",
	"You never could tie a knot.",
	"Then come and show me!",
]

var _time := 0.0
var _said := 0

@onready var _people: Array[Node3D] = [$Ada, $Ben]


func _process(delta: float) -> void:
	_time += delta
	$Ben.position.z = sin(0.6 * _time)
	$Ada.look_at($Ben.position)
	$Ben.look_at($Ada.position)
	if _time > 0.5 + 3.0 * _said:
		var line := LINES[_said % LINES.size()]
		$Stage.say(_people[_said % 2], line)
		$Caption.text = "%s: %s" % [_people[_said % 2].name, line]
		_said += 1
