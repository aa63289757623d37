# The original prints these and gives them no rule. `arrows` are the figures around a four-way arrow.
stop:       {count: 1, label: Stop}
double:     {count: 1, factor: 2}
arrows-1:   {count: 2, arrows: [1]}
arrows-1-2: {count: 2, arrows: [1, 2]}
arrows-1-3: {count: 2, arrows: [1, 3]}
arrows-1-4: {count: 2, arrows: [1, 4]}
