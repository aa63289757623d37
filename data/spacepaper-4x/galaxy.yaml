# Places are mm from the top left corner of the board.
# name_at is the side on which the name stands, in degrees clockwise from the top.
# orbit_at is the side on which a ship in the system's orbit lies, likewise.
# The sheets join near x = 189, 379 and 568, and near y = 252. Systems, dots, berths and names keep clear of there.
systems:
  3beta-3: {name: 3Béta-3, x: 162, y: 473, name_at: 170, orbit_at: 270}
  beta3:   {name: Béta3,   x: 417, y: 148, name_at: 90,  orbit_at: 270}
  df-579:  {name: DF-579,  x: 152, y: 311, name_at: 290, orbit_at: 180}
  ft22:    {name: FT22,    x: 291, y: 289, name_at: 330, orbit_at: 80}
  hoi2:    {name: Hoi2,    x: 615, y: 317, name_at: 90,  orbit_at: 270}
  is-pi21: {name: iS-PI21, x: 137, y: 418, name_at: 270, orbit_at: 0}
  isa20:   {name: ISA20,   x: 292, y: 465, name_at: 100, orbit_at: 180}
  isis-2:  {name: Isis 2,  x: 516, y: 219, name_at: 90,  orbit_at: 180}
  koi2:    {name: Koi2,    x: 605, y: 381, name_at: 330, orbit_at: 70}
  mop-2:   {name: Mop 2,   x: 627, y: 481, name_at: 250, orbit_at: 90}
  mp202:   {name: MP202,   x: 552, y: 182, name_at: 270, orbit_at: 350}
  myst-2:  {name: Myst 2,  x: 500, y: 312, name_at: 90,  orbit_at: 0}
  ne555:   {name: NE555,   x: 221, y: 382, name_at: 90,  orbit_at: 320}
  olho-2:  {name: Olho 2,  x: 417, y: 417, name_at: 60,  orbit_at: 135}
  omega:   {name: Oméga,   x: 434, y: 309, name_at: 270, orbit_at: 20}
  pino2:   {name: Pino2,   x: 627, y: 233, name_at: 250, orbit_at: 10}
  rallag:  {name: RallaG,  x: 507, y: 418, name_at: 260, orbit_at: 185}
  rm252:   {name: RM252,   x: 249, y: 184, name_at: 90,  orbit_at: 0}
  rs22:    {name: RS22,    x: 166, y: 150, name_at: 260, orbit_at: 15}
  rt-20:   {name: RT-20,   x: 323, y: 194, name_at: 250, orbit_at: 0}
  sn22:    {name: sN22,    x: 425, y: 197, name_at: 60,  orbit_at: 190}
  t-21m:   {name: T-21m,   x: 173, y: 236, name_at: 240, orbit_at: 300}
  vgh20:   {name: VGH20,   x: 337, y: 439, name_at: 280, orbit_at: 160}
  virgo-0: {name: Virgo 0, x: 341, y: 324, name_at: 260, orbit_at: 90}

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
  rs22_pino2:   {from: rs22,   to: pino2,  from_tip: [135, 128], to_tip: [663, 245]}
  df-579_koi2:  {from: df-579, to: koi2,   from_tip: [116, 324], to_tip: [629, 402]}
  beta3_olho-2: {from: beta3,  to: olho-2, from_tip: [404, 112], to_tip: [403, 452]}
