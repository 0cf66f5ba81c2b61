function Get-LinuxHost {
    [OutputType([Collections.Specialized.OrderedDictionary])]
    param()

    $supplies = [SsdBench.Linux.KernelFiles]::List('/sys/class/power_supply', '*')
    $draining = $supplies.Where{ (Read-KernelFile "$_/status") -eq 'Discharging' -and (Read-KernelFile "$_/scope") -ne 'Device' }
    [ordered] @{
        OperatingSystem = [Runtime.InteropServices.RuntimeInformation]::OSDescription
        Kernel          = Read-KernelFile /proc/sys/kernel/osrelease
        Processor       = [regex]::Match("$(Read-KernelFile /proc/cpuinfo)", 'model name\s*: (.+)').Groups[1].Value
        ProcessorCount  = [Environment]::ProcessorCount
        MemoryBytes     = 1KB * [regex]::Match("$(Read-KernelFile /proc/meminfo)", 'MemTotal:\s*(\d+)').Groups[1].Value
        Elevated        = Test-LinuxElevation
        PowerPlan       = (Read-KernelFile /sys/devices/system/cpu/cpu0/cpufreq/scaling_governor) ?? 'Unknown'
        OnBattery       = $draining.Count -gt 0
        # These two bound how much a buffered write can leave in memory.
        DirtyRatio      = Read-KernelFile /proc/sys/vm/dirty_ratio
        DirtyBytes      = Read-KernelFile /proc/sys/vm/dirty_bytes
    }
}

function Test-LinuxElevation {
    [OutputType([bool])]
    param()

    [Environment]::IsPrivilegedProcess
}

function Get-LinuxStateFolder {
    [OutputType([string])]
    param()

    if (Test-LinuxElevation) { Get-LinuxAdminStateFolder }
    elseif ($env:XDG_STATE_HOME) { "$env:XDG_STATE_HOME/ssdbench" }
    else { "$HOME/.local/state/ssdbench" }
}

function Get-LinuxAdminStateFolder {
    [OutputType([string])]
    param()

    '/var/lib/ssdbench'
}

function Suspend-LinuxSleep {
    # The inhibitor lives as long as cat's input is open, so it also ends when this process is killed.
    [OutputType([IDisposable])]
    param()

    $inhibit = Find-Tool systemd-inhibit
    if (-not $inhibit -or -not (Test-LinuxElevation) -or -not [IO.Directory]::Exists('/run/systemd/system')) { return }
    $start = [Diagnostics.ProcessStartInfo]::new($inhibit, [string[]] ('--what=sleep', '--who=SsdBench', '--why=Measuring a drive', 'cat'))
    $start.RedirectStandardInput = $start.RedirectStandardError = $true
    [Diagnostics.Process]::Start($start).StandardInput
}

function Get-LinuxNeed {
    [OutputType([SsdBench.Need])]
    param()

    [SsdBench.Need] @{
        Name = 'root'; Found = Test-LinuxElevation; NeededFor = 'Settings, formats and virtual drives'; Remedy = 'sudo pwsh'
    }
    [SsdBench.Need] @{
        Name = 'Loop devices'; Found = [IO.File]::Exists('/dev/loop-control') -and (Find-Tool losetup)
        NeededFor = 'Virtual drives'; Remedy = 'sudo modprobe loop'
    }
    foreach ($name in [SsdBench.Axis]::Values('FileSystem')) {
        $kind, $drivers = (Get-LinuxFileSystem -Name $name), @(Get-LinuxDriver -FileSystem $name)
        [SsdBench.Need] @{
            Name = $name; Found = -not (Get-LinuxFormatObstacle -FileSystem $name); NeededFor = "-FileSystem $name"
            Detail = $drivers -join ', '
            Remedy = $drivers -or $kind.Daemon ? "sudo apt-get install $($kind.Packages)" : "Start a kernel that has the $($kind.Module) driver"
        }
    }
}
