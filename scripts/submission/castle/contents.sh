#!/usr/bin/env bash
# What scripts/package puts into the submission of play670.
# shellcheck disable=SC2034,SC2154 # scripts/package reads `program`, and sets the other variables.

program=play670

# shellcheck source=scripts/submission/castle/expat.sh
source "$root/scripts/submission/castle/expat.sh"
[[ ${EXPAT_SOURCE:-none} == none ]] || EXPAT_SOURCE=$(readlink -m -- "$EXPAT_SOURCE")

# Without what only the referee uses: the castle itself, and the other built-in players.
copy_sources() {
  cp --parents -t "$1" sim/random.h sim/castle/vocabulary.h sim/castle/{decode,lexer2008,messages,xml_reader}.*
  find player/castle \( -name sparring -o -name training -o -name 'builtins.*' \) -prune -o \
    \( -name '*.h' -o -name '*.cpp' \) -exec cp --parents -t "$1" {} +
  copy_expat "$1/expat"
}

# A source file opens with a comment on its job, or else does what its header promises.
describe_file() {
  case $1 in
    Makefile) echo "The recipe that make follows." ;;
    README) echo "This file." ;;
    expat/COPYING) echo "Expat's licence." ;;
    expat/expat_config.h) echo "Our settings for Expat." ;;
    expat/libexpat.a) echo "Expat, already compiled for Linux on $(uname -m)." ;;
    expat/*) echo "Part of Expat's source." ;;
    *)
      local job
      job=$(sed -n '\|^// |!q; s|^// ||p' "$stage/$1" | paste -sd ' ')
      echo "${job:-Carries out what $(basename "$1" .cpp).h declares.}"
      ;;
  esac
}

list_files() {
  (cd "$stage" && find . -type f -printf '%P\n' | LC_ALL=C sort) | while read -r file; do
    printf '    %s\n' "$file"
    describe_file "$file" | fold -s -w 70 | sed 's/^/        /; s/ *$//'
  done
}

write_readme() {
  cat <<END
play670: a player that finds the enchanted frog and carries it out of the castle


1. Team

$(printf '    %s\n' "${members[@]}" "${emails[@]}")


2. How to build it

The program is written in C++, which has to be translated ("compiled") once
before it can run. You need no knowledge of the language, only the programs
make and g++ (version 12 or later). On Debian or Ubuntu, this installs both:

    sudo apt install build-essential

In a terminal, go to the folder that holds this file, and type:

    make

That takes under a minute, and leaves the program in a file named play670.
"make clean" removes all that was built.

The program has been tested on Linux only. It has not been tried on Solaris.


3. How to run it

Have the referee start this command, with no arguments:

    ./play670

It reads a message from standard input, and answers each <room> or <outside>
with one message on standard output. At <gameover>, at any other message, or at
the end of its input, it exits with status 0. It needs no file beside it. To see
one answer, type this on one line:

    echo '<room><purpose>hall</purpose><exits><exit>up</exit></exits></room>' | ./play670

It prints <exit>up</exit>.


4. Third-party software

Messages are read with the XML parser Expat (https://libexpat.github.io), which
is included in the folder expat, so nothing has to be installed. Its MIT licence,
in expat/COPYING, permits that.


5. The files

A file ending in .h declares what a part of the program offers, and the .cpp file
of the same name does the work. To read them, start at play670_main.cpp.

$(list_files)
END
}
