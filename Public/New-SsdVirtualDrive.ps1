function New-SsdVirtualDrive {
    <#
    .SYNOPSIS
    Makes a virtual drive to practise on.

    .DESCRIPTION
    Makes an image file (a VHDX on Windows, a loop image on Linux), attaches it, formats it and leaves it mounted. Every cmdlet
    takes it as -Drive. It stays until Remove-SsdVirtualDrive. Its figures describe no real drive.

    .PARAMETER Path
    The new image file. An existing file is never overwritten. By default, one in the system's folder for temporary files.

    .PARAMETER Size
    Its size in bytes, from 16MB up.

    .PARAMETER FileSystem
    Its first file system.

    .EXAMPLE
    $drive = New-SsdVirtualDrive -Size 64MB
    $drive | Get-SsdCachePolicy
    $drive | Remove-SsdVirtualDrive -Confirm:$false
    #>
    [CmdletBinding(SupportsShouldProcess)]
    [OutputType([SsdBench.Drive])]
    param(
        [Parameter(Position = 0)][ValidateNotNullOrEmpty()][string] $Path,
        [long] $Size = 1GB,
        [ValidateSet('NTFS', 'exFAT', 'FAT32')][string] $FileSystem = 'exFAT'
    )

    $ErrorActionPreference = 'Stop'
    trap [InvalidOperationException] { Stop-Cmdlet $PSCmdlet $_ }

    Write-DeadRunWarning
    if ($Size -lt 16MB) {
        throw (New-ErrorRecord -Id SizeTooSmall -Category InvalidArgument -Target $Size `
                -Message "A drive of $Size bytes is too small." -Remedy 'Give -Size with its unit, 16MB or more.')
    }
    $platform, $name, $bytes = (Get-Platform), [SsdBench.Axis]::Canonical('FileSystem', $FileSystem), ($Size - $Size % 1MB)
    $image = $Path ? (Resolve-FullPath $Path) :
        [IO.Path]::Combine($platform.GetScratchFolder(), "SsdBench-$([guid]::NewGuid().ToString('N'))$($platform.ImageExtension)")
    Assert-Elevation -Purpose 'A virtual drive'
    # A dead journal that names this path would otherwise take the new image for its own.
    if (-not $WhatIfPreference) { Undo-DeadJournal -RunPath $image | Write-RestorationWarning -All }
    Assert-FileSystem -FileSystem $name -SizeBytes $bytes
    Assert-ImageFit -Path $image -SizeBytes $bytes
    Assert-WritableFolder -Path ([IO.Path]::GetDirectoryName($image)) -Id ImageNotWritable -Remedy 'Choose another -Path.'
    if (-not $PSCmdlet.ShouldProcess($image, "Make a virtual drive of $([SsdBench.Units]::Bytes($bytes))")) { return }

    New-LastingVirtualDrive -Path $image -SizeBytes $bytes -FileSystem $name
}
