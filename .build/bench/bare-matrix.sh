#!/usr/bin/env bash
# The steps of the benchmark's 2 x 2 matrix with nothing around them: start, then round for each round, then stop.
# minute is the benchmark's one-minute run, whole.
set -euo pipefail
cd "$2"

job() { fio --name=bare --thread --ioengine=libaio --bs=1m --size=16m --fallocate=none --output-format=json "$@" >/dev/null; }

case $1 in
start)
    mkdir volume
    dd if=/dev/zero of=drive.img bs=4M count=29 conv=fsync status=none
    dd if=/dev/urandom of=bare.img bs=4M count=4 conv=fsync status=none
    losetup --find --show --direct-io=on drive.img >drive
    losetup --find --show --direct-io=on bare.img >bare
    ;;
round)
    for seconds in 1 5; do job --filename="$(cat bare)" --rw=read --iodepth=8 --direct=1 --time_based --runtime=$seconds; done
    drive=$(cat drive)
    for system in ntfs exfat; do
        for policy in sync async; do
            if [ $system = ntfs ]; then
                mkfs.ntfs -Q -F -q "$drive" && ntfs-3g "$drive" volume
            else
                mkfs.exfat "$drive" && mount.exfat-fuse "$drive" volume
            fi
            mount -i -o "remount,$policy" volume
            dd if=bare.img of=volume/block.bin bs=1M conv=fsync status=none
            job --filename=volume/block.bin --rw=write --sync=1 --refill_buffers --time_based --runtime=5
            umount volume
            # The daemon holds the device for a moment longer.
            while pgrep --full "(ntfs-3g|exfat-fuse) $drive volume" >/dev/null; do sleep 0.01; done
        done
    done
    ;;
minute)
    dd if=/dev/urandom of=block.bin bs=4M count=16 conv=fsync status=none
    for _ in {1..8}; do
        for seconds in 1 5; do job --filename=block.bin --size=64m --rw=read --iodepth=8 --direct=1 --time_based --runtime=$seconds; done
    done
    rm block.bin
    ;;
stop)
    umount volume 2>/dev/null || true
    losetup --detach "$(cat drive)" "$(cat bare)"
    rm drive.img bare.img
    ;;
esac
