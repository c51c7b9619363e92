#!/usr/bin/env bash
# Puts Expat and its licence into a submission. EXPAT_SOURCE names an unpacked release to take, or
# is "none" to ask for the static library; by default Debian's source package is fetched.

refuse() {
  printf 'package: %s\n' "$1" >&2
  exit 2
}

# Unpacks the source package, with its patches, as FOLDER/source. It needs no root and
# changes no setting: apt is given a list of sources and a state folder of its own.
fetch_expat() (
  cd "$1" && mkdir -p lists/partial parts || exit
  shopt -s nullglob
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    grep -sqE 'debian|ubuntu' "$list" || continue
    sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"parts/${list##*/}"
  done
  options=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/parts"
    -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1" -o Acquire::Retries=0)
  timeout 120 apt-get "${options[@]}" update
  # The newest version that the mirror has.
  for version in $(apt-cache "${options[@]}" showsrc expat | sed -n 's/^Version: //p' | sort -urV); do
    timeout 120 apt-get "${options[@]}" source --download-only "expat=$version" || continue
    dpkg-source --extract "expat_${version#*:}.dsc" source
    exit
  done
  false
) &>/dev/null

copy_expat_source() {
  local header
  header=$(find "$1" -path '*/lib/expat.h' -print -quit)
  [[ $header ]] || refuse "$1 holds no lib/expat.h, so it is not Expat's source"
  cp "${header%/*}"/*.{c,h} "${header%/lib/*}/COPYING" "$2"
  cat >"$2/expat_config.h" <<'END'
/* Expat's settings for Linux, which its configure script would otherwise write. */
#define BYTEORDER __BYTE_ORDER__
#define XML_CONTEXT_BYTES 1024
#define XML_DEV_URANDOM 1
#define XML_DTD 1
#define XML_GE 1
END
}

copy_expat_library() {
  local library licence=/usr/share/doc/libexpat1/copyright
  library=$(g++ -print-file-name=libexpat.a)
  [[ -f $library && -f $licence ]] ||
    refuse "Expat's source cannot be had, nor its library and licence: install libexpat1-dev, or set EXPAT_SOURCE"
  cp "$library" /usr/include/expat{,_external}.h "$1"
  cp "$licence" "$1/COPYING"
  echo "package: without Expat's source, the archive holds its static library, for $(uname -m)" >&2
}

copy_expat() {
  local source=${EXPAT_SOURCE-} download=$1/download
  mkdir -p "$download"
  if [[ -z $source ]]; then
    echo "package: fetching Expat's source package" >&2
    if fetch_expat "$download"; then source=$download/source; else source=none; fi
  fi
  if [[ $source == none ]]; then copy_expat_library "$1"; else copy_expat_source "$source" "$1"; fi
  rm -rf "$download"
}
