#!/usr/bin/env bash
# Runs a command beside a one-node Slurm cluster. It must be started as root in private network,
# host-name and mount namespaces, so that the cluster can neither reach nor be reached by anything:
#   unshare --net --uts --mount bash with_slurm.sh COMMAND...
set -eu
home=$(mktemp -d)
mkdir "$home/state" "$home/spool"
hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # name look-ups fail if 127.0.0.1 is the only address
mount --bind "$home" /etc/slurm   # Snakemake's plugin drops SLURM_CONF, so use the usual path

cat >"$home/slurm.conf" <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/controller.pid
SlurmdPidFile=$home/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MinJobAge=43200
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=main Nodes=localhost Default=YES State=UP
CONF

trap 'kill $(jobs -p); wait; rm -rf "$home"' EXIT
mungekey --create --keyfile "$home/munge.key"
munged --foreground --force --key-file "$home/munge.key" --socket "$home/munge.socket" \
    --pid-file "$home/munge.pid" --seed-file "$home/munge.seed" &>"$home/munge.log" &
sleep 1
slurmctld -D &>"$home/controller.log" &
slurmd -D &>"$home/node.log" &
for _ in $(seq 30); do
    [ "$(sinfo --noheader --format=%t 2>/dev/null)" = idle ] && break
    sleep 1
done
"$@"
