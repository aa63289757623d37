# Places are mm from the top left corner of the board.
# name_at is the side on which the name stands, in degrees clockwise from the top.
planets:
  mecatron: {name: Mecatron,   type: barren,      size: large,  x: 511, y: 313, name_at: 180}
  eka-a:    {name: Eka-A,      type: barren,      size: medium, x: 129, y: 480, name_at: 90}
  eka-b:    {name: Eka-B,      type: barren,      size: medium, x: 233, y: 180, name_at: 0}
  autosyx:  {name: Autosyx,    type: barren,      size: small,  x: 378, y: 391, name_at: 180}
  gaia:     {name: Gaia,       type: terrestrial, size: large,  x: 330, y: 331, name_at: 215}
  terre:    {name: Terre,      type: terrestrial, size: medium, x: 453, y: 175, name_at: 205}
  terra-1:  {name: Terra1,     type: terrestrial, size: medium, x: 33,  y: 401, name_at: 90}
  sigma:    {name: Sigma,      type: terrestrial, size: small,  x: 453, y: 288, name_at: 270}
  fresca:   {name: Fresca,     type: frozen,      size: large,  x: 199, y: 414, name_at: 0}
  ellya:    {name: Ellya,      type: frozen,      size: medium, x: 409, y: 258, name_at: 90}
  iris:     {name: Iris,       type: frozen,      size: medium, x: 63,  y: 292, name_at: 270}
  mollis:   {name: Mollis,     type: frozen,      size: small,  x: 264, y: 399, name_at: 180}
  magnus:   {name: Magnus,     type: gas,         size: large,  x: 428, y: 475, name_at: 335}
  lowa-a:   {name: Lowa-A,     type: gas,         size: medium, x: 300, y: 255, name_at: 90}
  lowa-b:   {name: Lowa-B,     type: gas,         size: medium, x: 530, y: 131, name_at: 90}
  erytma:   {name: Erytma,     type: gas,         size: small,  x: 601, y: 345, name_at: 180}
  elysium:  {name: Elysium,    type: lava,        size: large,  x: 131, y: 210, name_at: 270}
  elyion-1: {name: Elyion I,   type: lava,        size: medium, x: 312, y: 452, name_at: 180}
  elyion-2: {name: Elyion II,  type: lava,        size: medium, x: 620, y: 236, name_at: 270}
  elyion-3: {name: Elyion III, type: lava,        size: small,  x: 187, y: 287, name_at: 90}
  abyss:    {name: Abyss,      type: ocean,       size: large,  x: 361, y: 169, name_at: 270}
  urans:    {name: Urans,      type: ocean,       size: medium, x: 128, y: 360, name_at: 260}
  uzai:     {name: Uzaï,       type: ocean,       size: medium, x: 492, y: 385, name_at: 0}
  steros:   {name: Steros,     type: ocean,       size: small,  x: 537, y: 233, name_at: 90}

# A route runs both ways, through its anchors in order. Each stretch between two stops is one segment.
routes:
  terra-1_iris:       {from: terra-1,  to: iris,     anchors: [[42, 366], [51, 331]]}
  iris_elysium:       {from: iris,     to: elysium,  anchors: [[94, 252]]}
  iris_urans:         {from: iris,     to: urans,    anchors: [[92, 326]]}
  urans_elyion-3:     {from: urans,    to: elyion-3, anchors: [[151, 334], [169, 310]]}
  urans_eka-a:        {from: urans,    to: eka-a,    anchors: [[128, 395], [129, 422], [129, 450]]}
  eka-a_fresca:       {from: eka-a,    to: fresca,   anchors: [[159, 450]]}
  elyion-3_eka-b:     {from: elyion-3, to: eka-b,    anchors: [[200, 256], [214, 218]]}
  elyion-3_mollis:    {from: elyion-3, to: mollis,   anchors: [[206, 318], [224, 344], [244, 373]]}
  fresca_elyion-1:    {from: fresca,   to: elyion-1, anchors: [[235, 427], [269, 437]]}
  eka-b_lowa-a:       {from: eka-b,    to: lowa-a,   anchors: [[255, 204], [276, 229]]}
  lowa-a_gaia:        {from: lowa-a,   to: gaia,     anchors: [[312, 290]]}
  elyion-1_magnus:    {from: elyion-1, to: magnus,   anchors: [[347, 460], [382, 466]]}
  gaia_ellya:         {from: gaia,     to: ellya,    anchors: [[358, 303], [381, 283]]}
  gaia_mecatron:      {from: gaia,     to: mecatron, anchors: [[366, 342], [401, 340], [437, 333], [471, 325]]}
  gaia_autosyx:       {from: gaia,     to: autosyx,  anchors: [[357, 368]]}
  abyss_terre:        {from: abyss,    to: terre,    anchors: [[410, 172]]}
  abyss_ellya:        {from: abyss,    to: ellya,    anchors: [[382, 204], [395, 228]]}
  autosyx_uzai:       {from: autosyx,  to: uzai,     anchors: [[413, 391], [451, 390]]}
  magnus_uzai:        {from: magnus,   to: uzai,     anchors: [[450, 446], [469, 418]]}
  sigma_steros:       {from: sigma,    to: steros,   anchors: [[485, 268], [511, 251]]}
  terre_lowa-b:       {from: terre,    to: lowa-b,   anchors: [[489, 154]]}
  uzai_erytma:        {from: uzai,     to: erytma,   anchors: [[524, 375], [562, 361]]}
  mecatron_elyion-2:  {from: mecatron, to: elyion-2, anchors: [[544, 290], [569, 273], [593, 257]]}
  mecatron_erytma:    {from: mecatron, to: erytma,   anchors: [[557, 334]]}
  lowa-b_steros:      {from: lowa-b,   to: steros,   anchors: [[532, 166], [534, 201]]}
  lowa-b_elyion-2:    {from: lowa-b,   to: elyion-2, anchors: [[548, 157], [573, 185], [600, 214]]}
