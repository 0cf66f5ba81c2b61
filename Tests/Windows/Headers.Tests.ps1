BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"

    $script:compiler = InModuleScope SsdBench { Find-Tool x86_64-w64-mingw32-gcc, x86_64-w64-mingw32-gcc-win32 }
    $types = [SsdBench.Drive].Assembly.GetTypes().Where{ $_.Namespace -eq 'SsdBench.Windows' }

    # One C expression for each constant, size and offset of the helper, found by reflection so that none can be forgotten.
    $script:claims = @(
        foreach ($constant in $types.Where{ $_.Name -eq 'Codes' }[0].GetFields()) {
            "(ULONG)($($constant.Name)) == $($constant.GetRawConstantValue())u"
        }
        foreach ($bus in [Enum]::GetValues([SsdBench.Windows.BusType])) { "BusType$bus == $([int] $bus)" }
        foreach ($struct in $types.Where{ $_.IsValueType -and $_.Name -cmatch '^[A-Z][A-Z0-9_]+$' }) {
            "sizeof($($struct.Name)) == $([Runtime.InteropServices.Marshal]::SizeOf([Activator]::CreateInstance($struct)))"
            foreach ($field in $struct.GetFields()) {
                $member = $field.Name -replace '__(\d+)', '[$1]' -replace '__', '.'
                "offsetof($($struct.Name), $member) == $([Runtime.InteropServices.Marshal]::OffsetOf($struct, $field.Name))"
                if ($field.FieldType.IsPrimitive) {
                    $size = [Runtime.InteropServices.Marshal]::SizeOf([Activator]::CreateInstance($field.FieldType))
                    "sizeof((($($struct.Name) *)0)->$member) == $size"
                }
            }
        }
        'sizeof(SP_DEVICE_INTERFACE_DETAIL_DATA_W) == 8', 'offsetof(SP_DEVICE_INTERFACE_DETAIL_DATA_W, DevicePath) == 4'
        'sizeof(USB_PIPE_INFO) == 11', 'sizeof(IO_STATUS_BLOCK) == 16', 'PNP_VetoOutstandingOpen == 5', 'PNP_VetoAlreadyRemoved == 13'
    )

    # The claims that the compiler rejects.
    function Test-Claim([string[]] $Claim) {
        $headers = 'stddef', 'windows', 'winternl', 'winioctl', 'usbioctl', 'setupapi', 'cfgmgr32', 'virtdisk'
        $source = Join-Path $TestDrive 'claims.c'
        Set-Content $source (@($headers -replace '.+', '#include <$0.h>') + '#line 1' + @($Claim -replace '.+', '_Static_assert($0, "");'))
        $said = & $compiler -fsyntax-only -D_WIN32_WINNT=0x0A00 -DNTDDI_VERSION=0x0A00000B $source 2>&1 | Out-String
        $lines = [regex]::Matches($said, 'claims\.c:(\d+):\d+: error').ForEach{ [int] $_.Groups[1].Value } | Sort-Object -Unique
        if ($LASTEXITCODE -and -not $lines) { throw $said }
        foreach ($line in $lines) { $Claim[$line - 1] }
    }
}

Describe 'The helper against the mingw-w64 headers' -Tag Slow {
    BeforeEach { Skip-Unless $compiler 'the mingw-w64 compiler is not installed' }

    It 'has the same constants, sizes and offsets' {
        # Only Microsoft's own headers declare these.
        $sdkOnly = 'NO_SYNC|CACHE_SETTING|SUPERSPEEDPLUS|STORAGE_TEMPERATURE_DATA|^sizeof\(CREATE_VIRTUAL_DISK_PARAMETERS\)'
        $checked = $claims -cnotmatch $sdkOnly
        $checked.Count | Should -BeGreaterThan 200
        Test-Claim $checked | Should -BeNullOrEmpty
    }

    It 'would notice a wrong one' {
        Test-Claim 'sizeof(DISK_PERFORMANCE) == 88', 'sizeof(DISK_PERFORMANCE) == 84' | Should -Be 'sizeof(DISK_PERFORMANCE) == 84'
    }
}
