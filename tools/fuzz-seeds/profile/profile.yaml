format: 1
page: 8.5x11in
margin: 6,35 mm
sides: duplex-short
stock: white
papers: [green]
back_offset: [1.5, -0.5]
scale: 100.5
