extends RefCounted
## A JSON WebSocket that connects again whenever it is lost.

signal opened
signal closed(code: int)
signal received(message: Dictionary)

const FIRST_WAIT_MS := 200
const LONGEST_WAIT_MS := 3000
const HANDSHAKE_MS := 5000

var _socket: WebSocketPeer
var _is_open := false
var _tried_at := -LONGEST_WAIT_MS
var _wait := 0


## Call this every frame. [param url] is read only when connecting.
func poll(url: String, token: String) -> void:
	var now := Time.get_ticks_msec()
	if _socket == null:
		if now - _tried_at >= _wait:
			_tried_at = now
			_dial(url, token)
		return
	_socket.poll()
	var state := _socket.get_ready_state()
	if state == WebSocketPeer.STATE_OPEN and not _is_open:
		_is_open = true
		_wait = FIRST_WAIT_MS
		opened.emit()
	while _socket != null and _socket.get_available_packet_count() > 0:
		var message: Variant = JSON.parse_string(_socket.get_packet().get_string_from_utf8())
		if message is Dictionary:
			received.emit(message)
	if state == WebSocketPeer.STATE_CLOSED or (not _is_open and now - _tried_at > HANDSHAKE_MS):
		if not _is_open and _wait <= FIRST_WAIT_MS:
			push_warning("Shotcaller: no daemon at %s, or it refused the token; still trying" % url)
		_wait = clampi(2 * _wait, 2 * FIRST_WAIT_MS, LONGEST_WAIT_MS) if not _is_open else FIRST_WAIT_MS
		_tried_at = now
		closed.emit(_socket.get_close_code())
		_socket = null
		_is_open = false


func is_open() -> bool:
	return _is_open and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN


func send(message: Dictionary) -> bool:
	return is_open() and _socket.send_text(JSON.stringify(message)) == OK


func close() -> void:
	if _socket != null:
		_socket.close()
		_socket.poll()
	_socket = null
	_is_open = false


func _dial(url: String, token: String) -> void:
	_socket = WebSocketPeer.new()
	_socket.inbound_buffer_size = 1 << 20
	_socket.outbound_buffer_size = 1 << 20
	_socket.heartbeat_interval = 5.0
	if token:
		# Unlike a header, this also works in a web export.
		_socket.supported_protocols = ["shotcaller", "bearer." + token]
	_socket.connect_to_url(url)
