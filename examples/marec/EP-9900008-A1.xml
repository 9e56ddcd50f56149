<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900008-A1" country="EP" doc-number="9900008" kind="A1"
    lang="DE" family-id="990000008" date="20030205" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900008-A1">
      <document-id>
        <country>EP</country><doc-number>9900008</doc-number><kind>A1</kind><date>20030205</date>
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
  <abstract lang="DE">
    <p>Die Erfindung betrifft ein Fenster mit einem Rahmen (1), in dem ein Kanal (3) für Luft
      verläuft. Eine bewegliche Klappe (4) verschließt den Kanal, wenn der Druck der Luft einen
      Grenzwert überschreitet. Am Einlass ist ein Filter (5) angeordnet.</p>
  </abstract>
  <abstract lang="EN">
    <p>Rooms stay aired without draughts, even in a storm, and nobody has to open anything. The
      fitting needs no power supply and suits both new buildings and renovation work. Pollen and
      insects are kept outside.</p>
  </abstract>
</patent-document>
