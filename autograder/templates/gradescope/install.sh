#!/usr/bin/env bash
# Makes a Python environment in /opt/featurelab, for Gradescope's setup.sh and for the Dockerfile.
# Usage: install.sh PYTHON_VERSION ARGUMENTS_FOR_UV_PIP_INSTALL...
set -euo pipefail
umask 022 # submissions run as other users, who must be able to import from here
home=/opt/featurelab
export DEBIAN_FRONTEND=noninteractive UV_NO_CACHE=1 UV_PYTHON_INSTALL_DIR=$home/python

apt-get update -qq
apt-get install -y -qq --no-install-recommends ca-certificates libseccomp2 python3-pip
/usr/bin/python3 -m pip install --quiet --no-cache-dir --upgrade --target $home/uv uv
# uv takes the system's Python if it is this version, and otherwise downloads one of our own.
PATH=/usr/bin:/bin $home/uv/bin/uv venv --clear --python "$1" $home/venv
$home/uv/bin/uv pip install --compile-bytecode --python $home/venv "${@:2}"

cat >$home/featurelab <<'END'
#!/bin/sh
# Without Landlock, file modes are the only isolation. This denies the submissions' group, 19999,
# access to world-writable directories, and changes nothing for other users.
for shared in /tmp /var/tmp /dev/shm /dev/mqueue /run/lock; do
    if [ -d $shared ]; then chgrp 19999 $shared && chmod g=x $shared; fi
done
exec /opt/featurelab/venv/bin/python -P -m autograder "$@"
END
chmod 755 $home/featurelab
