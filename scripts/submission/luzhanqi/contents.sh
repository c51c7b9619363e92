#!/usr/bin/env bash
# What scripts/package puts into the submission of play4500.
# shellcheck disable=SC2034,SC2154 # scripts/package reads `program`, and sets `members` and `emails`.

program=play4500

# Without what only the referee and the lab use: training, sparring players and analysis.
copy_sources() {
  find sim/random.h sim/time_text.h sim/luzhanqi player/cores.h player/luzhanqi \
    \( -name training -o -name 'sparring*' -o -name 'playccgc*' -o -name 'builtins.*' \
    -o -name 'analyst.*' \) -prune -o \
    \( -name '*.h' -o -name '*.cpp' -o -name '*.bin' \) -exec cp --parents -t "$1" {} +
}

write_readme() {
  cat <<END
play4500: a Luzhanqi player for CS 4500


1. Team

$(printf '    %s\n' "${members[@]}")


2. Contact

$(printf '    %s\n' "${emails[@]}")


3. How to build and run

You need Linux, make, and g++ 12 or later. In the folder that holds this file:

    make
    ./play4500 --go 1 --time/move 1.2s

--go is 1 or 2, for moving first or second. --time/move is the time for each
move, in any of the forms 2s, 2.0s, 2000ms and 2000.0ms. A wrong command line
gets a message on standard error and a non-zero exit status.

The player sends its set-up to standard output, and its first move too if it
goes first. Run by hand at a terminal, or with no input, it then exits with
status 0. Under a referee it plays the whole game. It creates no file, and the
program needs no file beside it.

To read the source, start at player/luzhanqi/play4500_main.cpp. Each header
opens with a line or two on its job.

    sim/luzhanqi/       the rules, the messages, and what one seat knows
    player/luzhanqi/    the conversation with the referee, and the choice of moves


4. Third-party software

None. The program uses only the C++ standard library and Linux's C library. It
reads /proc and /sys, where they exist, to learn how many cores it may use.
END
}
