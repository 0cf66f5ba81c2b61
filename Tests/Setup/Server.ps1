# A web server on loopback. It answers each path in Files with its bytes, or with that status if it is a number, and the rest with 404.
# A string is sent as it is, and the connection is then left open.
function Start-TestServer([hashtable] $Files) {
    $listener = [Net.Sockets.TcpListener]::new([ipaddress]::Loopback, 0)
    $listener.Start()
    $requests = [Collections.Concurrent.ConcurrentQueue[string]]::new()
    $shell = [powershell]::Create().AddScript({
            param($Listener, $Files, $Requests)
            $open = @()
            while ($true) {
                try { $client = $Listener.AcceptTcpClient() } catch { return }
                $stream = $client.GetStream()
                $reader = [IO.StreamReader]::new($stream)
                $path = $reader.ReadLine().Split(' ')[1]
                while ($reader.ReadLine()) { continue }
                $Requests.Enqueue($path)
                $answer = $Files[$path] ?? 404
                if ($answer -is [string]) { $open += $client; $client.Client.Send([Text.Encoding]::ASCII.GetBytes($answer)); continue }
                $status, $body = $answer -is [int] ? ($answer, [byte[]]::new(0)) : (200, $answer)
                $head = [Text.Encoding]::ASCII.GetBytes("HTTP/1.1 $status X`r`nContent-Length: $($body.Length)`r`nConnection: close`r`n`r`n")
                $stream.Write($head, 0, $head.Length)
                $stream.Write($body, 0, $body.Length)
                $client.Dispose()
            }
        }).AddArgument($listener).AddArgument($Files).AddArgument($requests)
    $null = $shell.BeginInvoke()
    @{ Uri = "http://127.0.0.1:$($listener.LocalEndpoint.Port)"; Requests = $requests; Listener = $listener; Shell = $shell }
}

function Stop-TestServer($Server) {
    $Server.Listener.Stop()
    $Server.Shell.Dispose()
}
