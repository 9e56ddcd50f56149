<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000017-A1" country="WO" doc-number="2099000017" kind="A1"
    lang="EN" family-id="990000017" date="20080228" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000017-A1">
      <document-id>
        <country>WO</country><doc-number>2099000017</doc-number><kind>A1</kind><date>20080228</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>G08C  17/02        20060101ALI20060101BHEP</classification-ipcr>
        <classification-ipcr>H04Q   9/00        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="EN">METHOD FOR TRANSMITTING THE SIGNAL OF A SENSOR</invention-title>
      <invention-title lang="FR">PROCÉDÉ DE TRANSMISSION DU SIGNAL D'UN CAPTEUR</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>A sensor stores its measured values in a memory and sends a signal only when a value exceeds
      a limit value. The battery of the sensor therefore has a long service life.</p>
  </abstract>
  <abstract lang="FR">
    <p>Un capteur enregistre ses valeurs mesurées dans une mémoire et n'envoie un signal que
      lorsqu'une valeur dépasse une valeur limite. La batterie du capteur a donc une longue durée de
      vie.</p>
  </abstract>
  <claims lang="EN">
    <claim num="1">
      <claim-text>CLAIMS</claim-text>
      <claim-text>1. A method for transmitting the signal of a sensor, in which measured values are
        stored and are sent only when one of them exceeds a limit value.</claim-text>
      <claim-text>2. The method of claim 1, wherein the transmitter is switched off between two
        signals.</claim-text>
      <claim-text>3. The method of claim 1 or 2, wherein the signal also contains the voltage of the
        battery.</claim-text>
    </claim>
  </claims>
</patent-document>
