#!/usr/bin/env bash
# Gathers what ./run package and ./run windows made into build/release, under the names that a
# release gives them. The GitHub workflow attaches that folder's files to a tag's release.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../build"

version=$(native/menagerie --version | cut -d ' ' -f 2)
if [[ ${GITHUB_REF_TYPE:-} == tag && $GITHUB_REF_NAME != "v$version" ]]; then
    echo "run: the tag is $GITHUB_REF_NAME, but CMakeLists.txt says $version" >&2
    exit 2
fi

rm -rf release
mkdir release
cp native/menagerie_"$version"_*.deb "native/menagerie-$version-Linux.tar.gz" \
    "windows/menagerie-$version-windows.zip" release/
(cd web && cmake -E tar cf "../release/menagerie-$version-site.zip" --format=zip -- *)
for tree in firmware firmware-*/; do
    tree=${tree%/}
    board=${tree#firmware-}
    [ "$tree" != firmware ] || board=atmega32
    for image in "$tree"/menagerie{,-action}.{hex,arduboy}; do
        name=$(basename "${image%.*}")
        [ ! -e "$image" ] || cp "$image" "release/$name-$version-$board.${image##*.}"
    done
done
(cd release && sha256sum -- * | tee ../SHA256SUMS) && mv SHA256SUMS release/
