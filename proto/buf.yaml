version: v2
lint:
  use: [STANDARD, COMMENTS]
  except:
    # The service is `Director`, not `DirectorService`.
    - SERVICE_SUFFIX
    # `Watch` streams `Command`, the same message as on a socket and in a file, not a `WatchResponse`.
    - RPC_RESPONSE_STANDARD_NAME
breaking:
  use: [WIRE_JSON]
