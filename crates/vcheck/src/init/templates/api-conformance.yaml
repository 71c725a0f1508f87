# Passes when schemathesis finds every endpoint true to the OpenAPI description. It needs: pip install schemathesis
# It sends made-up requests, deletes included: give the server a throwaway database.
goal: make every endpoint behave as the OpenAPI description says
{{scope}}
checks:
  - id: api
    check: run
    # The server must listen on $PORT. It is stopped when the command ends, however that happens.
    command: |
      export PORT=${PORT:-{{port}}}
      listening() { (: <"/dev/tcp/127.0.0.1/$PORT") 2>/dev/null; }
      if listening; then echo "port $PORT is taken, so another server would be tested" >&2; exit 126; fi
      log=$(mktemp) settings=$(mktemp)
      trap 'rm -f "$log" "$settings"' EXIT
      # Unless you have settings of your own, methods that the description does not list (TRACE) are not tried.
      cat schemathesis.toml >"$settings" 2>/dev/null || echo 'phases.coverage.unexpected-methods = []' >"$settings"
      {{server}} >"$log" 2>&1 &
      server=$!
      until listening; do
        if ! kill -0 "$server" 2>/dev/null; then cat "$log"; echo "the server ended before it listened"; wait "$server"; exit 1; fi
        if ((SECONDS > 120)); then cat "$log"; echo "the server does not listen on port $PORT"; exit 1; fi
        sleep 0.1
      done
      {{schemathesis}} --config-file "$settings" run {{schema}} --url "http://127.0.0.1:$PORT{{base-path}}" \
        --max-examples 50 --generation-deterministic --no-color
    timeout: 5m
    prints: '[1-9]\d* generated'
    # schemathesis only warns when every request is turned away. Pass credentials with -H "Authorization: ...".
    never-prints: Authentication failed
    # Lists the requests that failed.
    count: '^\s*curl -X '
    starts: failing
    fails-with: 'unique failure|Authentication failed'
