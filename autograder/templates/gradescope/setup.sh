#!/usr/bin/env bash
set -euo pipefail
umask 022
source=$(cd "$(dirname "$0")" && pwd)
python=/opt/featurelab/venv/bin/python

bash "$source/install.sh" "$(cat "$source/python-version.txt")" -r "$source/requirements.txt"
# The engine alone is installed. The tests and the reference stay in source/, unreadable to others.
engine=$($python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/autograder
cp -r "$source/files/autograder" "$engine"
chmod -R a+rX,go-w "$engine"
$python -m compileall -q "$engine"
chmod 700 "$source"

# The build fails unless the solution gets full marks, on the same code path as a submission.
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT
cp -r "$source" "$trial/source"
mkdir "$trial/submission"
cp "$source/solution.ipynb" "$trial/submission"
/opt/featurelab/featurelab gradescope "$trial" --require-full-marks
