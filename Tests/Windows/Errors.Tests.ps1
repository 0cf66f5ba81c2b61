BeforeAll {
    . "$PSScriptRoot/../Support/Common.ps1"

    # Compiled, since PowerShell makes system calls of its own between two statements, and those overwrite the last error.
    Add-Type -Namespace WindowsErrors -Name Call -MemberDefinition @'
public static void Fail(System.Reflection.MethodInfo check, int error)
{
    var call = check.CreateDelegate<System.Action<bool, string>>();
    call(true, "Compiling");
    Marshal.SetLastPInvokeError(error);
    call(false, "Asking");
}
'@
    $script:check = [SsdBench.Windows.IWindowsSystem].Assembly.GetType('SsdBench.Windows.NativeMethods').GetMethod('Check', [type[]] ([bool], [string]))
}

Describe 'A failed Windows call' {
    It 'reports the last error <Last> as <Text>' -ForEach @(
        @{ Last = 5; Code = 5; Text = '5' }
        @{ Last = 0; Code = 1; Text = '1' }
        @{ Last = 0x80310000; Code = 0x80310000; Text = '0x80310000' }
    ) {
        $failure = { [WindowsErrors.Call]::Fail($check, $Last) } | Should -Throw "*(Windows error $Text)*" -PassThru
        $failure.Exception.GetBaseException().NativeErrorCode | Should -Be $Code
    }
}
