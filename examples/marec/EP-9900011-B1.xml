<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900011-B1" country="EP" doc-number="9900011" kind="B1"
    lang="EN" family-id="990000011" date="20080521" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900011-B1">
      <document-id>
        <country>EP</country><doc-number>9900011</doc-number><kind>B1</kind><date>20080521</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>H02J   7/00        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="DE">Schaltung zum Laden einer Batterie</invention-title>
      <invention-title lang="EN">Circuit for charging a battery</invention-title>
      <invention-title lang="FR">Circuit de charge d'une batterie</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Circuit for charging a battery (1), comprising:
        <claim-text>a switch (2) which connects the battery (1) to a current source (3),
          and</claim-text>
        <claim-text>a control unit (4) which opens the switch (2) when the voltage of a cell exceeds
          a limit value.</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Circuit according to claim 1, wherein the limit value U<sub>max</sub> is between
        4.1 and 4.2 V.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Circuit according to claim 1 or 2, wherein a sensor (5) measures the temperature
        of the battery (1) and sends a signal to the control unit (4).</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Circuit according to claim 3, wherein the control unit (4) reduces the current
        when the temperature rises.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Circuit according to any one of the preceding claims, wherein a resistor (6) is
        arranged between the switch (2) and the battery (1).</claim-text>
    </claim>
    <claim num="6">
      <claim-text>Circuit according to any one of the preceding claims, wherein the limit value is
        stored in a memory (7).</claim-text>
    </claim>
    <claim num="7">
      <claim-text>Vehicle comprising an electric motor, a battery (1) and a circuit according to any
        one of claims 1 to 6.</claim-text>
    </claim>
  </claims>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Schaltung zum Laden einer Batterie (1), umfassend:
        <claim-text>einen Schalter (2), der die Batterie (1) mit einer Stromquelle (3) verbindet,
          und</claim-text>
        <claim-text>eine Steuereinheit (4), die den Schalter (2) öffnet, wenn die Spannung einer
          Zelle einen Grenzwert überschreitet.</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Schaltung nach Anspruch 1, wobei der Grenzwert U<sub>max</sub> zwischen 4,1 und
        4,2 V liegt.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Schaltung nach Anspruch 1 oder 2, wobei ein Sensor (5) die Temperatur der Batterie
        (1) misst und ein Signal an die Steuereinheit (4) sendet.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Schaltung nach Anspruch 3, wobei die Steuereinheit (4) den Strom verringert, wenn
        die Temperatur steigt.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Schaltung nach einem der vorhergehenden Ansprüche, wobei zwischen dem Schalter (2)
        und der Batterie (1) ein Widerstand (6) angeordnet ist.</claim-text>
    </claim>
    <claim num="6">
      <claim-text>Schaltung nach einem der vorhergehenden Ansprüche, wobei der Grenzwert in einem
        Speicher (7) gespeichert ist.</claim-text>
    </claim>
    <claim num="7">
      <claim-text>Fahrzeug, umfassend einen Elektromotor, eine Batterie (1) und eine Schaltung nach
        einem der Ansprüche 1 bis 6.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Circuit de charge d'une batterie (1), comprenant :
        <claim-text>un interrupteur (2) qui relie la batterie (1) à une source de courant (3),
          et</claim-text>
        <claim-text>une unité de commande (4) qui ouvre l'interrupteur (2) lorsque la tension d'une
          cellule dépasse une valeur limite.</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Circuit selon la revendication 1, dans lequel la valeur limite U<sub>max</sub> est
        comprise entre 4,1 et 4,2 V.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Circuit selon la revendication 1 ou 2, dans lequel un capteur (5) mesure la
        température de la batterie (1) et envoie un signal à l'unité de commande (4).</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Circuit selon la revendication 3, dans lequel l'unité de commande (4) réduit le
        courant lorsque la température augmente.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Circuit selon l'une quelconque des revendications précédentes, dans lequel une
        résistance (6) est disposée entre l'interrupteur (2) et la batterie (1).</claim-text>
    </claim>
    <claim num="6">
      <claim-text>Circuit selon l'une quelconque des revendications précédentes, dans lequel la
        valeur limite est enregistrée dans une mémoire (7).</claim-text>
    </claim>
    <claim num="7">
      <claim-text>Véhicule comprenant un moteur électrique, une batterie (1) et un circuit selon
        l'une quelconque des revendications 1 à 6.</claim-text>
    </claim>
  </claims>
</patent-document>
