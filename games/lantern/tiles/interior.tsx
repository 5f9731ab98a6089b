<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="interior" tilewidth="16" tileheight="16" tilecount="220" columns="20">
 <image source="interior.png" width="320" height="176"/>
 <tile id="6">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="140"/>
   <frame tileid="129" duration="140"/>
   <frame tileid="129" duration="140"/>
   <frame tileid="129" duration="140"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="140"/>
   <frame tileid="130" duration="140"/>
   <frame tileid="131" duration="140"/>
   <frame tileid="132" duration="140"/>
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="140"/>
   <frame tileid="115" duration="140"/>
   <frame tileid="136" duration="140"/>
   <frame tileid="137" duration="140"/>
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="133" duration="140"/>
   <frame tileid="139" duration="140"/>
   <frame tileid="159" duration="140"/>
   <frame tileid="180" duration="140"/>
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="134" duration="140"/>
   <frame tileid="181" duration="140"/>
   <frame tileid="182" duration="140"/>
   <frame tileid="183" duration="140"/>
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="135" duration="140"/>
   <frame tileid="184" duration="140"/>
   <frame tileid="185" duration="140"/>
   <frame tileid="200" duration="140"/>
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="159">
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
 <tile id="200">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Wall tops" type="mixed" tile="-1">
   <wangcolor name="Wall tops" color="#9c6843" tile="-1" probability="1"/>
   <wangtile tileid="6" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="7" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="8" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="9" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="10" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="12" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="13" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="14" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="15" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="16" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="17" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="20" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="23" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="28" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="30" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="32" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="36" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="43" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="45" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="47" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="49" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
