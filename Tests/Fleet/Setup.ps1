param([switch] $Quick)

if ($Quick -or -not $IsLinux) { return }
Install-SystemPackage openssh-server, openssh-client
# sshd insists on this empty folder, which its service would make.
if ([Environment]::IsPrivilegedProcess) { $null = [IO.Directory]::CreateDirectory('/run/sshd') }
