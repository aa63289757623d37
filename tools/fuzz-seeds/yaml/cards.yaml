net: &net
  name: Net
  qty: 2
  gain: +2
  deep: {list: [1, 2-4, no], more: x, less: ~}
  text: 'Take {gain} [fish] and {deep.more}.'
sun:
  <<: *net
  name: "Sun\u00e9"  # a comment
  text: >-
    **Win** at {values.goal}
    or lose.
