# Places are mm from the top left corner of the board.
# name_at is the side on which the name stands, in degrees clockwise from the top.
# orbit_at is the side on which a ship in the system's orbit lies, likewise.
systems:
  3beta-3: {name: 3Béta-3, x: 161, y: 472, name_at: 270, orbit_at: 110}
  beta3:   {name: Béta3,   x: 402, y: 148, name_at: 90,  orbit_at: 280}
  df-579:  {name: DF-579,  x: 152, y: 314, name_at: 300, orbit_at: 165}
  ft22:    {name: FT22,    x: 291, y: 302, name_at: 325, orbit_at: 175}
  hoi2:    {name: Hoi2,    x: 615, y: 314, name_at: 90,  orbit_at: 280}
  is-pi21: {name: iS-PI21, x: 160, y: 411, name_at: 270, orbit_at: 355}
  isa20:   {name: ISA20,   x: 279, y: 471, name_at: 115, orbit_at: 220}
  isis-2:  {name: Isis 2,  x: 512, y: 245, name_at: 95,  orbit_at: 210}
  koi2:    {name: Koi2,    x: 600, y: 381, name_at: 60,  orbit_at: 310}
  mop-2:   {name: Mop 2,   x: 619, y: 484, name_at: 105, orbit_at: 40}
  mp202:   {name: MP202,   x: 540, y: 201, name_at: 0,   orbit_at: 270}
  myst-2:  {name: Myst 2,  x: 500, y: 313, name_at: 60,  orbit_at: 340}
  ne555:   {name: NE555,   x: 208, y: 369, name_at: 0,   orbit_at: 285}
  olho-2:  {name: Olho 2,  x: 410, y: 417, name_at: 90,  orbit_at: 310}
  omega:   {name: Oméga,   x: 427, y: 294, name_at: 20,  orbit_at: 250}
  pino2:   {name: Pino2,   x: 625, y: 227, name_at: 40,  orbit_at: 237}
  rallag:  {name: RallaG,  x: 493, y: 417, name_at: 200, orbit_at: 295}
  rm252:   {name: RM252,   x: 244, y: 182, name_at: 60,  orbit_at: 320}
  rs22:    {name: RS22,    x: 131, y: 158, name_at: 20,  orbit_at: 230}
  rt-20:   {name: RT-20,   x: 339, y: 221, name_at: 310, orbit_at: 20}
  sn22:    {name: sN22,    x: 408, y: 199, name_at: 65,  orbit_at: 185}
  t-21m:   {name: T-21m,   x: 176, y: 238, name_at: 270, orbit_at: 125}
  vgh20:   {name: VGH20,   x: 331, y: 440, name_at: 310, orbit_at: 155}
  virgo-0: {name: Virgo 0, x: 342, y: 326, name_at: 0,   orbit_at: 110}

lanes:
  3beta-3_is-pi21: {from: 3beta-3, to: is-pi21, dots: 1}
  beta3_sn22:      {from: beta3,   to: sn22,    dots: 1}
  df-579_ft22:     {from: df-579,  to: ft22,    dots: 5}
  df-579_t-21m:    {from: df-579,  to: t-21m,   dots: 2}
  ft22_ne555:      {from: ft22,    to: ne555,   dots: 4}
  ft22_rt-20:      {from: ft22,    to: rt-20,   dots: 3}
  ft22_virgo-0:    {from: ft22,    to: virgo-0, dots: 0}
  hoi2_koi2:       {from: hoi2,    to: koi2,    dots: 1}
  hoi2_pino2:      {from: hoi2,    to: pino2,   dots: 2}
  is-pi21_isa20:   {from: is-pi21, to: isa20,   dots: 4}
  is-pi21_ne555:   {from: is-pi21, to: ne555,   dots: 1}
  isa20_ne555:     {from: isa20,   to: ne555,   dots: 4}
  isa20_vgh20:     {from: isa20,   to: vgh20,   dots: 1}
  isis-2_mp202:    {from: isis-2,  to: mp202,   dots: 1}
  isis-2_sn22:     {from: isis-2,  to: sn22,    dots: 3}
  koi2_mop-2:      {from: koi2,    to: mop-2,   dots: 3}
  koi2_rallag:     {from: koi2,    to: rallag,  dots: 3}
  mop-2_rallag:    {from: mop-2,   to: rallag,  dots: 4}
  mp202_pino2:     {from: mp202,   to: pino2,   dots: 2}
  myst-2_omega:    {from: myst-2,  to: omega,   dots: 1}
  myst-2_rallag:   {from: myst-2,  to: rallag,  dots: 3}
  olho-2_omega:    {from: olho-2,  to: omega,   dots: 3}
  olho-2_vgh20:    {from: olho-2,  to: vgh20,   dots: 2}
  omega_rt-20:     {from: omega,   to: rt-20,   dots: 4}
  rm252_t-21m:     {from: rm252,   to: t-21m,   dots: 2}
  rs22_t-21m:      {from: rs22,    to: t-21m,   dots: 2}
  rt-20_sn22:      {from: rt-20,   to: sn22,    dots: 2}
  vgh20_virgo-0:   {from: vgh20,   to: virgo-0, dots: 3}

# Links across the edge of the board. They have no dots; each end is an arrow with its tip here.
wraps:
  rs22_pino2:   {from: rs22,   to: pino2,  from_tip: [107, 141], to_tip: [666, 241]}
  df-579_koi2:  {from: df-579, to: koi2,   from_tip: [112, 329], to_tip: [631, 390]}
  beta3_olho-2: {from: beta3,  to: olho-2, from_tip: [416, 113], to_tip: [396, 453]}
