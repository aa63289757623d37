# A printer profile for printkit.
format: 1
page: "universal"
margin: "5mm,5mm,15mm,5mm"
back_offset: "1,0"
