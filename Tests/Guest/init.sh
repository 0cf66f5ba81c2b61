#!/bin/busybox sh
# shellcheck shell=dash
# The guest's first process. Its root is memory, and its programs are the host's, on read-only shares.
/bin/busybox mkdir -p /dev /proc /sys /sbin /usr /etc /run /tmp /var/tmp /root /pwsh /dotnet /project
/bin/busybox --install -s /bin
export PATH=/bin
ln -s /bin/busybox /sbin/modprobe
ln -s /usr/lib/x86_64-linux-gnu /lib/
ln -s /usr/lib64 /lib64
ln -s /proc/self/mounts /etc/mtab
touch /etc/fstab
echo 'root:x:0:0::/root:/bin/sh' >/etc/passwd
mount -t devtmpfs dev /dev
mount -t proc proc /proc
mount -t sysfs sys /sys

# The file systems under test are left for mount to load, as on any computer.
modprobe -qa virtio_pci 9pnet_virtio 9p xhci-pci ehci-pci uas sd_mod nvme fuse
for share in usr pwsh dotnet project; do
    mount -t 9p -o ro,trans=virtio,cache=loose,msize=512000 "$share" "/$share"
done

export HOME=/root PATH=/usr/sbin:/usr/bin:/bin TERM=dumb NO_COLOR=1 POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off
# Under emulation, compiling is most of the cost: each method is compiled once, and plainly.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableWriteXorExecute=0 DOTNET_EnableDiagnostics=0
export DOTNET_TieredPGO=0 DOTNET_TC_CallCounting=0 DOTNET_gcConcurrent=0 DOTNET_GCgen0size=8000000
if [ -x /dotnet/dotnet ]; then set -- /dotnet/dotnet /pwsh/pwsh.dll; else set -- /pwsh/pwsh; fi
"$@" -NoLogo -NoProfile -NonInteractive -File /project/Tests/Guest/Start-Check.ps1 "$CHECKS" </dev/null 2>&1 | cat
/bin/reboot -f
