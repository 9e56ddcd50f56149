<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="US-99000003-A1" country="US" doc-number="99000003" kind="A1"
    lang="EN" family-id="990000003" date="20080814" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="US-99000003-A1">
      <document-id>
        <country>US</country><doc-number>99000003</doc-number><kind>A1</kind><date>20080814</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>B60L  11/18        20060101ALI20060101BHEP</classification-ipcr>
        <classification-ipcr>H01M  10/50        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="EN">Battery with a cooling plate</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>The invention relates to a battery having a plurality of cells (11) which are arranged on a
      cooling plate (12). A liquid flows through a channel (13) in the cooling plate. A control unit
      (16) switches on a pump (14) when the temperature of the cells exceeds a limit value.</p>
  </abstract>
  <description lang="EN">
    <heading>CROSS-REFERENCE TO RELATED APPLICATIONS</heading>
    <p>[0001] This application is the national stage of an international application filed Oct. 12,
      2006, the entire contents of which are incorporated by reference.</p>
    <heading>BACKGROUND</heading>
    <p>[0002] The invention relates to a battery for a vehicle having an electric motor. During
      charging, the cells of such a battery heat up considerably. Cooling with air is not sufficient
      at a high current.</p>
    <heading>DETAILED DESCRIPTION</heading>
    <p>[0003] <figref>FIG. 1</figref> shows a battery <b>10</b> having twelve cells <b>11</b>. The
      cells <b>11</b> are arranged on a cooling plate <b>12</b> made of aluminum. The cooling plate
      <b>12</b> has a thickness of 6.5 mm. It has a channel <b>13</b> through which a pump <b>14</b>
      conveys a liquid. An elastic layer of plastic lies between the cells <b>11</b> and the cooling
      plate <b>12</b>.</p>
    <p>[0004] A sensor <b>15</b> measures the temperature of the cells <b>11</b> and sends a signal
      to a control unit <b>16</b>. When the temperature exceeds a limit value of 35 °C, the control
      unit <b>16</b> switches on the pump <b>14</b>. Above 50 °C, the current is also reduced.</p>
    <p>[0005] In winter, the liquid can be heated before charging begins. In this way, the service
      life of the battery <b>10</b> is significantly extended.</p>
  </description>
  <claims lang="EN">
    <claim num="1">
      <claim-text><b>1</b>. A battery having a plurality of cells and a cooling plate which has a
        channel for a liquid.</claim-text>
    </claim>
    <claim num="2">
      <claim-text><b>2</b>. The battery of claim 1, wherein the cooling plate consists of
        aluminum.</claim-text>
    </claim>
    <claim num="3">
      <claim-text><b>3</b>. The battery of claim 1, wherein a sensor measures the temperature of the
        cells.</claim-text>
    </claim>
  </claims>
</patent-document>
