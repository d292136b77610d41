Creator "igraph version 0.10.2 Sat Dec 26 10:44:48 2026"
Version 1
graph
[
  directed 0
  node
  [
    id 0
    name "a"
  ]
  node
  [
    id 1
    name "b"
  ]
  node
  [
    id 2
    name "c"
  ]
  node
  [
    id 3
    name "d"
  ]
  node
  [
    id 4
    name "e"
  ]
  edge
  [
    source 1
    target 0
    weight 2
  ]
  edge
  [
    source 2
    target 1
    weight 0.5
  ]
  edge
  [
    source 4
    target 1
    weight 3
  ]
  edge
  [
    source 3
    target 2
    weight 7
  ]
]
