# Places are mm from the top left corner of the board.
# name_at is the side on which the name stands, in degrees clockwise from the top.
# Stops and names keep clear of the seams, which fall at x = 183, 337 and 463, and at y = 248.
planets:
  mecatron: {name: Mecatron,   type: barren,      size: large,  x: 515, y: 313, name_at: 168}
  eka-a:    {name: Eka-A,      type: barren,      size: medium, x: 129, y: 480, name_at: 90}
  eka-b:    {name: Eka-B,      type: barren,      size: medium, x: 233, y: 180, name_at: 0}
  autosyx:  {name: Autosyx,    type: barren,      size: small,  x: 381, y: 392, name_at: 180}
  gaia:     {name: Gaia,       type: terrestrial, size: large,  x: 314, y: 335, name_at: 235}
  terre:    {name: Terre,      type: terrestrial, size: medium, x: 443, y: 175, name_at: 180}
  terra-1:  {name: Terra1,     type: terrestrial, size: medium, x: 33,  y: 401, name_at: 90}
  sigma:    {name: Sigma,      type: terrestrial, size: small,  x: 446, y: 297, name_at: 270}
  fresca:   {name: Fresca,     type: frozen,      size: large,  x: 204, y: 414, name_at: 0}
  ellya:    {name: Ellya,      type: frozen,      size: medium, x: 409, y: 263, name_at: 90}
  iris:     {name: Iris,       type: frozen,      size: medium, x: 63,  y: 292, name_at: 270}
  mollis:   {name: Mollis,     type: frozen,      size: small,  x: 264, y: 399, name_at: 180}
  magnus:   {name: Magnus,     type: gas,         size: large,  x: 428, y: 475, name_at: 335}
  lowa-a:   {name: Lowa-A,     type: gas,         size: medium, x: 294, y: 264, name_at: 270}
  lowa-b:   {name: Lowa-B,     type: gas,         size: medium, x: 530, y: 135, name_at: 90}
  erytma:   {name: Erytma,     type: gas,         size: small,  x: 601, y: 345, name_at: 180}
  elysium:  {name: Elysium,    type: lava,        size: large,  x: 143, y: 228, name_at: 270}
  elyion-1: {name: Elyion I,   type: lava,        size: medium, x: 308, y: 450, name_at: 180}
  elyion-2: {name: Elyion II,  type: lava,        size: medium, x: 618, y: 232, name_at: 270}
  elyion-3: {name: Elyion III, type: lava,        size: small,  x: 196, y: 287, name_at: 90}
  abyss:    {name: Abyss,      type: ocean,       size: large,  x: 361, y: 169, name_at: 0}
  urans:    {name: Urans,      type: ocean,       size: medium, x: 128, y: 360, name_at: 260}
  uzai:     {name: Uzaï,       type: ocean,       size: medium, x: 492, y: 385, name_at: 0}
  steros:   {name: Steros,     type: ocean,       size: small,  x: 537, y: 232, name_at: 270}

# A route runs both ways, through its anchors in order. Each stretch between two stops is one segment.
routes:
  terra-1_iris:       {from: terra-1,  to: iris,     anchors: [[42, 366], [51, 331]]}
  iris_elysium:       {from: iris,     to: elysium,  anchors: [[101, 262]]}
  iris_urans:         {from: iris,     to: urans,    anchors: [[92, 326]]}
  urans_elyion-3:     {from: urans,    to: elyion-3, anchors: [[150, 334], [171, 311]]}
  urans_eka-a:        {from: urans,    to: eka-a,    anchors: [[128, 392], [129, 420], [129, 448]]}
  eka-a_fresca:       {from: eka-a,    to: fresca,   anchors: [[163, 450]]}
  elyion-3_eka-b:     {from: elyion-3, to: eka-b,    anchors: [[207, 259], [220, 222]]}
  elyion-3_mollis:    {from: elyion-3, to: mollis,   anchors: [[212, 318], [228, 345], [245, 372]]}
  fresca_elyion-1:    {from: fresca,   to: elyion-1, anchors: [[242, 427], [274, 438]]}
  eka-b_lowa-a:       {from: eka-b,    to: lowa-a,   anchors: [[255, 206], [275, 233]]}
  lowa-a_gaia:        {from: lowa-a,   to: gaia,     anchors: [[304, 297]]}
  elyion-1_magnus:    {from: elyion-1, to: magnus,   anchors: [[350, 459], [385, 467]]}
  gaia_ellya:         {from: gaia,     to: ellya,    anchors: [[352, 306], [381, 285]]}
  gaia_mecatron:      {from: gaia,     to: mecatron, anchors: [[358, 341], [398, 340], [438, 335], [475, 325]]}
  gaia_autosyx:       {from: gaia,     to: autosyx,  anchors: [[350, 369]]}
  abyss_terre:        {from: abyss,    to: terre,    anchors: [[406, 172]]}
  abyss_ellya:        {from: abyss,    to: ellya,    anchors: [[380, 204], [395, 233]]}
  autosyx_uzai:       {from: autosyx,  to: uzai,     anchors: [[415, 392], [450, 390]]}
  magnus_uzai:        {from: magnus,   to: uzai,     anchors: [[451, 442], [474, 415]]}
  sigma_steros:       {from: sigma,    to: steros,   anchors: [[479, 279], [509, 260]]}
  terre_lowa-b:       {from: terre,    to: lowa-b,   anchors: [[487, 155]]}
  uzai_erytma:        {from: uzai,     to: erytma,   anchors: [[527, 375], [564, 361]]}
  mecatron_elyion-2:  {from: mecatron, to: elyion-2, anchors: [[548, 292], [572, 276], [597, 259]]}
  mecatron_erytma:    {from: mecatron, to: erytma,   anchors: [[561, 331]]}
  lowa-b_steros:      {from: lowa-b,   to: steros,   anchors: [[531, 169], [534, 201]]}
  lowa-b_elyion-2:    {from: lowa-b,   to: elyion-2, anchors: [[556, 161], [578, 184], [598, 207]]}
