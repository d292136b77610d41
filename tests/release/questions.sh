# For bash, with SENTE_PLUGIN_PATH naming a folder that holds the plugins.
set -e
columns='--format csv --columns position,value,outcome,temperature'
ask() {
  echo "$1"
  printf '%s\n' "${@:2}" >positions.txt
  sente table "$1" --input positions.txt $columns
  sente table "$1" --input positions.txt --misere --format csv --columns outcome
}
ask on-grid 3x3 3x4 4x4 '...#|....|#...'
ask on-stones 'x..|...|..o' 'x.o.' 'x.|.#|.o'
ask on-graph petersen path:6 '0-1-2-3,1:L,2:R' star:4
ask on-heaps 2 7 10 3+5
ask dominoes 2x3 3x4 4x4 2x9 '..#|...|#..'
ask kings 'xo|ox' 'xox|.o.|x.o' 'xoxo.xo'
ask pastures path:6 cycle:5 '0-1-2-3-4,1:x' '0-1-2-3-4,0:x,1:o,4:L'
ask counters xoxe 'lr.xxo' eoxo
ask take:3 9 12 5+6
sente eval 'game("dominoes", "4x5")'
sente census on-grid 3x3 --json | grep -o '"symmetries":[0-9]*\|"positions":[0-9]*' | head -2
sente sequence take:4 --to 40 --json | grep -o '"period":[0-9]*'
sente solve kings xo --json | grep -o '"takes [a-z0-9]*"'
