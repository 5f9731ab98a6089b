<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dungeon" tilewidth="16" tileheight="16" tilecount="580" columns="20">
 <image source="dungeon.png" width="320" height="464"/>
 <tile id="8">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="260"/>
   <frame tileid="300" duration="260"/>
   <frame tileid="301" duration="260"/>
   <frame tileid="302" duration="260"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="9" duration="260"/>
   <frame tileid="303" duration="260"/>
   <frame tileid="304" duration="260"/>
   <frame tileid="305" duration="260"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="260"/>
   <frame tileid="306" duration="260"/>
   <frame tileid="307" duration="260"/>
   <frame tileid="308" duration="260"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="260"/>
   <frame tileid="309" duration="260"/>
   <frame tileid="310" duration="260"/>
   <frame tileid="309" duration="260"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="260"/>
   <frame tileid="311" duration="260"/>
   <frame tileid="312" duration="260"/>
   <frame tileid="311" duration="260"/>
  </animation>
 </tile>
 <tile id="18" probability="0.6">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="18" duration="260"/>
   <frame tileid="345" duration="260"/>
   <frame tileid="346" duration="260"/>
   <frame tileid="347" duration="260"/>
  </animation>
 </tile>
 <tile id="19" probability="0.6">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="19" duration="260"/>
   <frame tileid="348" duration="260"/>
   <frame tileid="349" duration="260"/>
   <frame tileid="350" duration="260"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="313" duration="260"/>
   <frame tileid="314" duration="260"/>
   <frame tileid="315" duration="260"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="30" duration="260"/>
   <frame tileid="316" duration="260"/>
   <frame tileid="317" duration="260"/>
   <frame tileid="316" duration="260"/>
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="31" duration="260"/>
   <frame tileid="318" duration="260"/>
   <frame tileid="319" duration="260"/>
   <frame tileid="320" duration="260"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="260"/>
   <frame tileid="321" duration="260"/>
   <frame tileid="322" duration="260"/>
   <frame tileid="323" duration="260"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="260"/>
   <frame tileid="324" duration="260"/>
   <frame tileid="325" duration="260"/>
   <frame tileid="324" duration="260"/>
  </animation>
 </tile>
 <tile id="49">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="49" duration="260"/>
   <frame tileid="326" duration="260"/>
   <frame tileid="327" duration="260"/>
   <frame tileid="326" duration="260"/>
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="50" duration="260"/>
   <frame tileid="328" duration="260"/>
   <frame tileid="329" duration="260"/>
   <frame tileid="328" duration="260"/>
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="51" duration="260"/>
   <frame tileid="330" duration="260"/>
   <frame tileid="331" duration="260"/>
   <frame tileid="332" duration="260"/>
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="260"/>
   <frame tileid="333" duration="260"/>
   <frame tileid="334" duration="260"/>
   <frame tileid="335" duration="260"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="68" duration="260"/>
   <frame tileid="336" duration="260"/>
   <frame tileid="337" duration="260"/>
   <frame tileid="338" duration="260"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="69" duration="260"/>
   <frame tileid="339" duration="260"/>
   <frame tileid="340" duration="260"/>
   <frame tileid="339" duration="260"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="70" duration="260"/>
   <frame tileid="341" duration="260"/>
   <frame tileid="342" duration="260"/>
   <frame tileid="341" duration="260"/>
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="71" duration="260"/>
   <frame tileid="343" duration="260"/>
   <frame tileid="344" duration="260"/>
   <frame tileid="343" duration="260"/>
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="208" duration="130"/>
   <frame tileid="351" duration="130"/>
   <frame tileid="352" duration="130"/>
   <frame tileid="353" duration="130"/>
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="130"/>
   <frame tileid="355" duration="130"/>
   <frame tileid="356" duration="130"/>
   <frame tileid="357" duration="130"/>
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="228" duration="130"/>
   <frame tileid="354" duration="130"/>
   <frame tileid="228" duration="130"/>
   <frame tileid="354" duration="130"/>
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="236" duration="130"/>
   <frame tileid="358" duration="130"/>
   <frame tileid="359" duration="130"/>
   <frame tileid="360" duration="130"/>
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="240" duration="300"/>
   <frame tileid="361" duration="300"/>
   <frame tileid="240" duration="300"/>
   <frame tileid="362" duration="300"/>
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="160"/>
   <frame tileid="363" duration="160"/>
   <frame tileid="241" duration="160"/>
   <frame tileid="363" duration="160"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="160"/>
   <frame tileid="364" duration="160"/>
   <frame tileid="242" duration="160"/>
   <frame tileid="364" duration="160"/>
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="246">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="251">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="261" duration="160"/>
   <frame tileid="365" duration="160"/>
   <frame tileid="366" duration="160"/>
   <frame tileid="367" duration="160"/>
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="262" duration="160"/>
   <frame tileid="368" duration="160"/>
   <frame tileid="369" duration="160"/>
   <frame tileid="370" duration="160"/>
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="281" duration="160"/>
   <frame tileid="371" duration="160"/>
   <frame tileid="281" duration="160"/>
   <frame tileid="371" duration="160"/>
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="282" duration="160"/>
   <frame tileid="372" duration="160"/>
   <frame tileid="282" duration="160"/>
   <frame tileid="372" duration="160"/>
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="301">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="302">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="303">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="304">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="305">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="306">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="307">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="308">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="309">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="310">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="311">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="312">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="313">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="314">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="315">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="316">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="317">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="318">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="319">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="320">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="321">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="322">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="323">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="324">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="325">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="326">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="327">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="328">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="329">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="330">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="331">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="332">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="333">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="334">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="335">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="336">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="337">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="338">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="339">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="340">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="341">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="342">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="343">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="344">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="345">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="chest"/>
   <property name="opened" value="chest_open"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="chest_open"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="breaks_by" value="sword, bomb"/>
   <property name="collision" value="solid"/>
   <property name="drops" value="rubble, heart 1/4"/>
   <property name="name" value="pot"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="name" value="stairs_down"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="name" value="pit"/>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="stairs_up_top"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="name" value="stairs_up"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="red_raised"/>
   <property name="toggled" value="red_lowered"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="name" value="red_lowered"/>
   <property name="toggled" value="red_raised"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="blue_raised"/>
   <property name="toggled" value="blue_lowered"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="name" value="blue_lowered"/>
   <property name="toggled" value="blue_raised"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="becomes" value="hole_right_top"/>
   <property name="breaks_by" value="bomb"/>
   <property name="collision" value="solid"/>
   <property name="drops" value="rubble"/>
   <property name="name" value="cracked_right_top"/>
   <property name="remembered" value="wall"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="hole_right_top"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="453">
  <properties>
   <property name="becomes" value="hole_right_foot"/>
   <property name="breaks_by" value="bomb"/>
   <property name="collision" value="solid"/>
   <property name="drops" value="rubble"/>
   <property name="name" value="cracked_right_foot"/>
   <property name="remembered" value="wall"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="name" value="hole_right_foot"/>
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="becomes" value="hole_left_top"/>
   <property name="breaks_by" value="bomb"/>
   <property name="collision" value="solid"/>
   <property name="drops" value="rubble"/>
   <property name="name" value="cracked_left_top"/>
   <property name="remembered" value="wall"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="hole_left_top"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="457">
  <properties>
   <property name="becomes" value="hole_left_foot"/>
   <property name="breaks_by" value="bomb"/>
   <property name="collision" value="solid"/>
   <property name="drops" value="rubble"/>
   <property name="name" value="cracked_left_foot"/>
   <property name="remembered" value="wall"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="name" value="hole_left_foot"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
  <animation>
   <frame tileid="511" duration="50"/>
   <frame tileid="527" duration="50"/>
   <frame tileid="528" duration="50"/>
   <frame tileid="529" duration="50"/>
   <frame tileid="530" duration="50"/>
   <frame tileid="531" duration="50"/>
   <frame tileid="532" duration="50"/>
   <frame tileid="533" duration="50"/>
  </animation>
 </tile>
 <tile id="512">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
  <animation>
   <frame tileid="512" duration="50"/>
   <frame tileid="534" duration="50"/>
   <frame tileid="535" duration="50"/>
   <frame tileid="546" duration="50"/>
   <frame tileid="547" duration="50"/>
   <frame tileid="548" duration="50"/>
   <frame tileid="549" duration="50"/>
   <frame tileid="550" duration="50"/>
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
  <animation>
   <frame tileid="513" duration="50"/>
   <frame tileid="551" duration="50"/>
   <frame tileid="552" duration="50"/>
   <frame tileid="553" duration="50"/>
   <frame tileid="554" duration="50"/>
   <frame tileid="555" duration="50"/>
   <frame tileid="562" duration="50"/>
   <frame tileid="563" duration="50"/>
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
  <animation>
   <frame tileid="514" duration="50"/>
   <frame tileid="564" duration="50"/>
   <frame tileid="565" duration="50"/>
   <frame tileid="566" duration="50"/>
   <frame tileid="567" duration="50"/>
   <frame tileid="568" duration="50"/>
   <frame tileid="569" duration="50"/>
   <frame tileid="570" duration="50"/>
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="behaviour" value="spikes"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Floor" type="corner" tile="-1">
   <wangcolor name="Flagstones" color="#626380" tile="-1" probability="1"/>
   <wangcolor name="Water" color="#2a4d80" tile="-1" probability="1"/>
   <wangcolor name="Earth" color="#704235" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="11" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="12" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="13" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="16" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="17" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="20" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="21" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="28" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="31" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="32" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="33" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="36" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="37" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="48" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="51" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="52" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="53" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="56" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="57" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="69" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="70" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="73" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="74" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="75" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,3,0,3"/>
  </wangset>
  <wangset name="Moss" type="corner" tile="-1">
   <wangcolor name="Moss" color="#2c6146" tile="-1" probability="1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="Wall tops" type="mixed" tile="-1">
   <wangcolor name="Wall" color="#8c90a6" tile="-1" probability="1"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="141" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="143" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="146" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="148" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="149" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="150" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="151" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="152" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="153" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="154" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="155" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="156" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="157" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="159" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="160" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="161" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="162" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="164" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="166" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="167" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="169" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="172" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="173" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="174" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="175" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="176" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="177" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="179" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="180" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="181" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="183" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="184" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="185" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Pit" type="mixed" tile="-1">
   <wangcolor name="Pit" color="#302c47" tile="-1" probability="1"/>
   <wangtile tileid="464" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="465" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="466" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="467" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="468" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="469" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="470" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="471" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="472" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="473" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="474" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="475" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="476" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="477" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="478" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="479" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="480" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="481" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="482" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="483" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="484" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="485" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="486" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="487" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="488" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="489" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="490" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="491" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="492" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="493" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="494" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="495" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="496" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="497" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="498" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="499" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="500" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="501" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="502" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="503" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="504" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="505" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="506" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="507" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="508" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="509" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
