<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="US-99000001-B2" country="US" doc-number="99000001" kind="B2"
    lang="EN" family-id="990000001" date="20021105" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="US-99000001-B2">
      <document-id>
        <country>US</country><doc-number>99000001</doc-number><kind>B2</kind><date>20021105</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>F16K  17/04</main-classification>
        <further-classification>F04B  53/10</further-classification>
      </classification-ipc>
      <invention-title lang="EN">Valve for a pump</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>A pump valve closes quietly because liquid must pass through a narrow channel whenever its
      piston moves.</p>
  </abstract>
  <description lang="EN">
    <heading>CROSS-REFERENCE TO RELATED APPLICATIONS</heading>
    <p>[0001] This application claims priority from European application No. 99000001.0, filed Sep.
      4, 1998, which is incorporated herein by reference.</p>
    <heading>BACKGROUND</heading>
    <p>[0002] The invention relates to a valve for a pump, in particular for a water pump.</p>
    <p>[0003] In known valves, the piston strikes the seal hard on closing. This causes noise, and
      the seal has to be replaced frequently. The object of the invention is to provide a valve
      which closes quietly.</p>
    <heading>DETAILED DESCRIPTION</heading>
    <p>[0004] <figref>FIG. 1</figref> shows a section through the valve. The housing <b>1</b> has an
      inlet <b>2</b> and an outlet <b>3</b>. A piston <b>4</b> is arranged in the housing <b>1</b>.
      It is pressed against a seal <b>5</b> by a spring <b>6</b> as long as the pump is at rest. The
      seal <b>5</b> consists of an elastic plastic, e.g. of polyurethane.</p>
    <p>[0005] A channel <b>7</b> connects the inlet <b>2</b> to a chamber <b>8</b> behind the piston
      <b>4</b>. The diameter of the channel <b>7</b> is preferably approx. 0.8 mm. When the pressure
      at the inlet <b>2</b> rises above 2.5 bar, the valve opens. On closing, the liquid flows only
      slowly through the channel <b>7</b>, so that the movement of the piston <b>4</b> is
      damped.</p>
    <p>[0006] The force of the spring <b>6</b> can be adjusted with a screw <b>9</b>. The invention
      is not limited to the embodiment described.</p>
  </description>
  <claims lang="EN">
    <claim num="1">
      <claim-text><b>1</b>. A valve for a pump, comprising:
        <claim-text>a housing having an inlet and an outlet,</claim-text>
        <claim-text>a piston which is movable in the housing, and</claim-text>
        <claim-text>a spring which presses the piston against a seal,</claim-text>
        wherein the piston has a channel which connects the inlet to a chamber behind the piston.
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text><b>2</b>. The valve according to claim 1, wherein the seal consists of an elastic
        plastic.</claim-text>
    </claim>
    <claim num="3">
      <claim-text><b>3</b>. The valve according to claim 1, wherein the channel has a diameter of
        0.5 to 1.5 mm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text><b>4</b>. The valve according to claim 1, wherein the force of the spring is
        adjustable by means of a screw.</claim-text>
    </claim>
    <claim num="5">
      <claim-text><b>5</b>. A pump comprising a motor and a valve according to claim 1.</claim-text>
    </claim>
  </claims>
</patent-document>
