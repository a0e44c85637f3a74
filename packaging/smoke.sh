#!/usr/bin/env bash
# Use an installed Math Dice as a user would: smoke.sh PROGRAM [WINDOWED_PROGRAM]
# On Linux it needs a display and xdotool. Its files go in the current folder, and its data
# wherever the program keeps it, which must be empty.
set -euo pipefail
trap 'echo "smoke.sh failed at line $LINENO: $BASH_COMMAND" >&2' ERR
program=$1

"$program" --version
"${2:-$program}" play plus-minus --player Fox --rounds 1 --dice 6,5,4,2,1,5,3,2,6,4,3 &
game=$!
trap 'kill $game 2>/dev/null || true' EXIT
if [[ $(uname) == Linux ]]; then
    timeout 120 xdotool search --sync --onlyvisible --name 'Math Dice' windowfocus
    sleep 4 # a slow computer drops keys while the table is still being laid
    for keys in Return '6 5 Return' '1 1 Return' Return '2 Return' '9 Return' Return \
        '6 Return' '1 5 Return' Return '1 2 Return'; do
        read -ra pressed <<<"$keys"
        xdotool key --delay 60 "${pressed[@]}"
        sleep 1.5
    done
    "$program" export >tries.csv
    diff <(tail -n +2 tries.csv | cut -d, -f4-9) <(
        printf '%s,true\n' 6,add,5,11,11 11,subtract,2,9,9 9,add,6,15,15 15,subtract,3,12,12
    )
else
    sleep 20
fi
kill $game # fails if the window did not stay open
"$program" report Fox --output fox.pdf
[[ $(head -c 5 fox.pdf) == %PDF- ]]

# Each library and data file that is loaded only when it is used.
"$program" demo --data-dir demo --children 2 --days 7
for language in en es fr de pt it pl id sw uk hi ar; do
    "$program" report --data-dir demo --language $language --output $language.pdf
    "$program" --language $language report --data-dir demo >$language.txt
    [[ $language == en || $(<$language.txt) != "$(<en.txt)" ]]
done
"$program" report --data-dir demo --every-try --output class.xlsx
[[ $("$program" roster --dry-run class.xlsx 2>&1) == *simulated* ]]
printf 'Ana Mu\xf1oz\nBen Cole\n' >class.txt
"$program" roster --dry-run class.txt >names.txt
grep -q Muñoz names.txt
"$program" backup --data-dir demo demo.mathdice
"$program" merge --data-dir merged '*.mathdice'
[[ -z $({ "$program" export --data-dir merged | true; } 2>&1) ]]
mkdir stick
code=$("$program" sync --data-dir demo stick | grep -Eo '[0-9A-Z]{4}(-[0-9A-Z]{4}){2}')
"$program" sync --data-dir joined stick --code "$code"
[[ $("$program" report --data-dir joined) == *simulated* ]]
echo "smoke.sh passed: $program"
