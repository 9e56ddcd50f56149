<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900008-B1" country="EP" doc-number="9900008" kind="B1"
    lang="DE" family-id="990000008" date="20051130" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900008-B1">
      <document-id>
        <country>EP</country><doc-number>9900008</doc-number><kind>B1</kind><date>20051130</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>E06B   7/02</main-classification>
        <further-classification>F24F   7/00</further-classification>
      </classification-ipc>
      <invention-title lang="DE">Fenster mit einem Lüftungskanal im Rahmen</invention-title>
      <invention-title lang="EN">Window with a ventilation channel in the frame</invention-title>
      <invention-title lang="FR">Fenêtre munie d'un canal de ventilation dans le cadre</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Fenster mit einem Rahmen (1) und einer Scheibe (2), <b>dadurch gekennzeichnet,
        dass</b> der Rahmen (1) einen Kanal (3) für Luft aufweist, in dem eine bewegliche Klappe (4)
        angeordnet ist.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Fenster nach Anspruch 1, wobei die Klappe (4) den Kanal (3) verschließt, wenn der
        Druck der Luft einen Grenzwert überschreitet.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Fenster nach Anspruch 1 oder 2, wobei am Einlass des Kanals (3) ein Filter (5)
        angeordnet ist.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Fenster nach einem der vorhergehenden Ansprüche, wobei der Rahmen (1) aus
        Aluminium oder aus Kunststoff besteht.</claim-text>
    </claim>
  </claims>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Window having a frame (1) and a pane (2), <b>characterised in that</b> the frame
        (1) has a channel (3) for air, in which a movable flap (4) is arranged.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Window according to claim 1, wherein the flap (4) closes the channel (3) when the
        pressure of the air exceeds a limit value.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Window according to claim 1 or 2, wherein a filter (5) is arranged at the inlet of
        the channel (3).</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Window according to any one of the preceding claims, wherein the frame (1)
        consists of aluminium or of plastic.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Fenêtre comportant un cadre (1) et une vitre (2), <b>caractérisée en ce que</b> le
        cadre (1) présente un canal (3) pour l'air, dans lequel est disposé un volet mobile
        (4).</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Fenêtre selon la revendication 1, dans laquelle le volet (4) ferme le canal (3)
        lorsque la pression de l'air dépasse une valeur limite.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Fenêtre selon la revendication 1 ou 2, dans laquelle un filtre (5) est disposé à
        l'entrée du canal (3).</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Fenêtre selon l'une quelconque des revendications précédentes, dans laquelle le
        cadre (1) est constitué d'aluminium ou de matière plastique.</claim-text>
    </claim>
  </claims>
</patent-document>
