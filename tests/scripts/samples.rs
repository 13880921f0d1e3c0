//! A small script of our own in each format.

pub const TRANSCRIPT: &str =
    "Title: The Dock\n\nADA: Who's there?\nBEN (softly): Only me. [coughs]\nIt is cold.\nAda: Listen: go.\n";
pub const PLAY: &str = "\
Title: The Dock

*** START OF THE PROJECT GUTENBERG EBOOK THE DOCK ***

CHARACTERS

Ada: a pilot
Ben: her brother

FIRST ACT

Night.  A dock in the rain.

Ada.  Is that you, or is it Uncle
Ben.  I cannot see.

Ben.  [Coming
closer_._]  It _is_ me.

[Enter Mrs. Cole.]  And her.

Mrs. Cole.  Good evening.

CURTAIN

ACT II

Ada and Ben [Together.]  Go home!

Ben.  Please.

Ada.  Now.

*** END OF THE PROJECT GUTENBERG EBOOK THE DOCK ***

Licence.  Nobody says this.
";
pub const FOUNTAIN: &str = "\
Title: The Dock

EXT. DOCK - NIGHT

Rain. /* BEN
Cut for time. */

JACK (V.O.)
(low)
It was *late*. [[check this]]

Jack (CONT'D)
Very late.

@McKay ^
Too late.

CUT TO:

INT. HUT - DAY #7A#

JACK
Dry at last.
";
pub const ANNOTATED: &str = r#"\meta_event{new actor (Ada)}
Ada to All: " \mor{Listen,} \que {who has
the key?}"
Ben Cole to Ada: " \nar{I do.} \mpl{Fool.} \mgl{Locks lie.} \sym{This one.} Well."
"#;
pub const WEBVTT: &str = "\
WEBVTT - The Dock

NOTE not spoken

intro
00:01.000 --> 00:03.000 align:start
<v.loud Ada>Salt &amp; <i>rain</i>.

00:03.000 --> 00:04.000
[thunder]

00:04.000 --> 00:06.000
Remember: go.

00:06.000 --> 00:08.000
<v Ben>Yes.</v>
<v ADA>Now.</v>
";
pub const SRT: &str = "\
1
00:00:01,000 --> 00:00:02,500
{\\an8}ADA: Who's there?

2
00:00:03,000 --> 00:00:04,000
(door creaks)
Ben:
Only me.

3
00:00:05,000 --> 00:00:07,000
- It is 7:35.
- Late.
";
pub const CSV: &str = "start,end,speaker,text\n0.5,2.25,Ada,\"Well, who?\"\n62.5,64,Ben,Me.\n";
pub const SHOTS: &str =
    "start,framing,subject,other,note\n0,overall,,,\n62.5,Close over shoulder,BEN,ada,x\n70,CU,Cole,,\n";
pub const DATED: &str = "time,speaker,text\n2024-03-01T12:00:05+01:00,Ada,Hi.\n00:01:00;02,Ben,Yes.\n";
pub const BRACKETED: &str = "CAST\nAda\nBen\n\n[ADA] Hi - you.\n[BEN] Yes. [laughs]\n";
pub const EVENTS: &str = "{\"at\":1,\"line\":{\"speaker\":\"a\"}}\n\n{\"scene\":\"b\",\"close\":{}}\n";
pub const SAMPLES: [(&str, &str); 9] = [
    ("a.csv", DATED),
    ("a.txt", BRACKETED),
    ("a.txt", TRANSCRIPT),
    ("a.txt", PLAY),
    ("a.fountain", FOUNTAIN),
    ("a.txt", ANNOTATED),
    ("a.vtt", WEBVTT),
    ("a.srt", SRT),
    ("a.csv", CSV),
];
