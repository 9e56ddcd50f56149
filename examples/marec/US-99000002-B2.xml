<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="US-99000002-B2" country="US" doc-number="99000002" kind="B2"
    lang="EN" family-id="990000002" date="20050308" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="US-99000002-B2">
      <document-id>
        <country>US</country><doc-number>99000002</doc-number><kind>B2</kind><date>20050308</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>C09D   5/08</main-classification>
        <further-classification>B05D   7/14</further-classification>
      </classification-ipc>
      <invention-title lang="EN">Aqueous composition for coating steel</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>An aqueous composition of a polymer and fine silica particles protects steel against
      corrosion without organic solvents.</p>
  </abstract>
  <description lang="EN">
    <heading>CROSS-REFERENCE TO RELATED APPLICATIONS</heading>
    <p>[0001] This is a continuation of application Ser. No. 99/000,002, filed Jan. 15, 2002, now
      abandoned.</p>
    <heading>BACKGROUND</heading>
    <p>[0002] The invention relates to an aqueous composition for coating steel. Known compositions
      contain organic solvents which pass into the air during drying. The object of the invention is
      to protect steel against corrosion without such solvents.</p>
    <p>[0003] The composition contains 20 to 40% by weight of a polymer and 0.5 to 2.5% by weight of
      SiO<sub>2</sub> particles. The particles close the pores of the layer, so that no water
      reaches the surface of the steel. Their diameter is preferably less than 50 nm.</p>
    <heading>DETAILED DESCRIPTION</heading>
    <p>[0004] In a container, 300 g of the polymer were mixed with 685 g of water. Then 15 g of the
      particles were added. The mixture was stirred for 30 minutes at a temperature of 25 °C. The
      mixture was applied to a plate of steel and dried at 80 °C. The dry layer had a thickness of
      14.5 µm.</p>
    <p>[0005] After 240 hours in salt water, the plate showed no corrosion. A layer without
      particles, in contrast, came off after only 72 hours. The invention is not limited to the
      embodiment described.</p>
  </description>
  <claims lang="EN">
    <claim num="1">
      <claim-text><b>1</b>. An aqueous composition for coating steel, comprising:
        <claim-text>a) 20 to 40% by weight of a polymer,</claim-text>
        <claim-text>b) 0.5 to 2.5% by weight of SiO<sub>2</sub> particles, and</claim-text>
        <claim-text>c) water.</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text><b>2</b>. The composition according to claim 1, wherein the polymer contains units
        of the formula CH<sub>2</sub>=CH-COOR<sup>1</sup>, in which R<sup>1</sup> is a
        C<sub>1</sub>-C<sub>4</sub> alkyl group.</claim-text>
    </claim>
    <claim num="3">
      <claim-text><b>3</b>. The composition according to claim 1, wherein the particles have a
        diameter of less than 50 nm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text><b>4</b>. A method for coating steel, in which a layer of a composition according
        to claim 1 is applied and is dried at a temperature of 60 to 90 °C.</claim-text>
    </claim>
    <claim num="5">
      <claim-text><b>5</b>. The method according to claim 4, wherein the layer has a thickness of at
        least 12 µm.</claim-text>
    </claim>
  </claims>
</patent-document>
