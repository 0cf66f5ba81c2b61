function Get-PathRoute {
    # The real places that a full path depends on: the folder of each link on its way, and last the path with no link left in it.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    $separators = [char[]] ([IO.Path]::DirectorySeparatorChar, [IO.Path]::AltDirectorySeparatorChar)
    $real, $ahead, $next, $links = '', [Collections.Generic.List[string]]::new(), $Path, 0
    while ($next -or $ahead.Count) {
        if ($next) {
            $root = [IO.Path]::GetPathRoot($next)
            if ($root) { $real = $root }
            $ahead.InsertRange(0, $next.Substring($root.Length).Split($separators, [StringSplitOptions]::RemoveEmptyEntries))
            $next = $null
            continue
        }
        $step = [IO.Path]::GetFullPath([IO.Path]::Combine($real, $ahead[0]))
        $ahead.RemoveAt(0)
        # Links that lead in a circle are followed as far as the system would.
        $next = if ($links -lt 64) { [IO.FileInfo]::new($step).LinkTarget }
        if ($next) { $links++; $real } else { $real = $step }
    }
    $real
}

function Resolve-RealPath {
    # The one spelling of a path that may lead through links. It need not exist.
    [OutputType([string])]
    param([Parameter(Mandatory)][string] $Path)

    @(Get-PathRoute -Path $Path)[-1]
}
