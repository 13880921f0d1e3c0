//! Every format of script, clean and untidy.

use shotcaller::script;

use crate::samples::*;
use crate::support::*;

#[test]
fn a_transcript_gives_names_and_words() {
    let script = parsed("dock.txt", TRANSCRIPT);
    assert_eq!(said(&script), ["ADA: Who's there?", "BEN: Only me. It is cold.", "ADA: Listen: go."]);
    assert_eq!(script.iter().map(|sourced| sourced.line).collect::<Vec<_>>(), [3, 3, 4, 6, 6]);
    assert!(times(&script).windows(2).all(|pair| pair[0].1 > 0.0 && pair[0].0 + pair[0].1 < pair[1].0));
    assert!(lines(&script).all(|(_, line)| line.value.is_empty() && line.to.is_empty()));
}

#[test]
fn transcripts_come_in_many_hands() {
    let cases: [(&str, &[&str]); 17] = [
        ("Ada: Hi.\nBen: Once.\n\nAda: Go.", &["Ada: Hi.", "Ben: Once.", "Ada: Go."]),
        ("Ada\u{a0}- Hi\nBen -\u{a0}Yes", &["Ada: Hi", "Ben: Yes"]),
        ("[JACK] Hello\n[LAUGHS] there\n[Mrs. Cole] Hi. [sighs]", &["JACK: Hello there", "Mrs. Cole: Hi."]),
        ("JACK: One.\nJILL: Two.\n[Jack] Three.", &["JACK: One.", "JILL: Two.", "JACK: Three."]),
        ("Jack - Hi - you.\n0:05 Jill (low) – At 7:35.", &["Jack: Hi - you.", "Jill: At 7:35."]),
        ("Jack  0:05\nCome at 7:35\n\nJill Cole  0:09\nYes.", &["Jack: Come at 7:35", "Jill Cole: Yes."]),
        ("Jack: Hi.\nNote: it rains.\nJill: So - what?", &["Jack: Hi. Note: it rains.", "Jill: So - what?"]),
        ("CAST\nAda, Ben\nADA: Hi.\nBEN: Yes.\n\nADA: Go.", &["ADA: Hi.", "BEN: Yes.", "ADA: Go."]),
        ("CAST\nADA: a pilot\nBEN: a cook\nADA: Hi.\nBEN: Yes.", &["ADA: Hi.", "BEN: Yes."]),
        ("ada: hi\nx_ben99: see https://a.b at 7:35", &["ada: hi", "x_ben99: see https://a.b at 7:35"]),
        ("**Ada:** Hi.\n\n**Dr. Ben**: No (not I) sir. (sighs)", &["Ada: Hi.", "Dr. Ben: No (not I) sir."]),
        ("太郎：こんにちは。\n花子：（笑）はい。", &["太郎: こんにちは。", "花子: はい。"]),
        ("ADA.\nWho?\n\nEnter BEN.\n\nBEN.\nMe.", &["ADA: Who?", "BEN: Me."]),
        ("Zoe\u{308}: One.\nZoë: Two.", &["Zoë: One.", "Zoë: Two."]),
        ("\x1b[32mAda\x1b[0m: Hi.\n\x1b[1;31mBen\x1b[0m: Yes.", &["Ada: Hi.", "Ben: Yes."]),
        ("Ada to Ben: Hi.\nBen to All: Yes.", &["Ada: Hi.", "Ben: Yes."]),
        ("ADA: Hi.\nAct one more time.\nBEN:\nCurtain.", &["ADA: Hi. Act one more time.", "BEN: Curtain."]),
    ];
    for (text, expected) in cases {
        assert_eq!(said(&parsed("-", text)), expected);
    }
}

#[test]
fn whatever_is_passed_over_gets_a_note() {
    let notes = |name, text: &str| {
        let mut notes = Vec::new();
        script::parse_noting(name, text.as_bytes(), &mut notes).unwrap();
        notes.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let transcript = "Hello?\nAnyone?\nADA: Hi.\nExit Strategy is what I call it.\nBEN: Yes.";
    let expected = [
        "a:1: passed over through line 2 before anyone is named: \"Hello?\"",
        "a:4: passed over as a direction: \"Exit Strategy is what I call it.\"",
    ];
    assert_eq!(notes("a", transcript), expected);
    assert_eq!(notes("a", PLAY)[0], "a:7: passed over through line 8 as a list of the cast: \"Ada: a pilot\"");
    let expected = ["a.fountain:4: passed over as action, though it names a speaker: \"ADA: Lost.\""];
    assert_eq!(notes("a.fountain", "ADA\nHi.\n\nADA: Lost."), expected);
    assert!(notes("a.fountain", "ADA\nHi.\n\n花子\nはい。")[0].contains("put @ before a name"));
    assert!(notes("a", FOUNTAIN).is_empty() && notes("a", SRT).is_empty());
}

#[test]
fn a_bracket_in_a_caption_is_a_name_or_a_sound() {
    let captions =
        ["[JACK] Hello", "[DOOR SLAMS] Who?\n[Jill]\nMe", "[TRAIN]", "[TRAIN] Run\n[Ming] Wait", "Note: go."];
    let srt: String = captions.iter().zip(1..).map(|(text, at)| format!("0:0{at} --> 0:0{at}.9\n{text}\n\n")).collect();
    let expected = ["JACK: Hello", "JACK: Who?", "Jill: Me", "Jill: Run", "Ming: Wait", "Ming: Note: go."];
    assert_eq!(said(&parsed("a.srt", srt)), expected);
}

#[test]
fn dates_and_drop_frame_timecode_are_times() {
    let start = |cell: &str, fps: &str| {
        let script = script::parse("a.csv", format!("time,fps,speaker,text\n{cell},{fps},Ada,Hi").as_bytes());
        script.ok().map(|script| at(&script[1]))
    };
    for date in ["2024-03-01T12:00:05.5Z", "2024-03-01 12:00:05.500", "2024-02-29T23:30:05.5-12:30"] {
        assert_eq!(start(date, ""), Some(1_709_294_405.5), "{date}");
    }
    assert_eq!([start("00:01:00;02", ""), start("00;01;00;04", "59.94")], [Some(60.06); 2]);
    assert_eq!([start("01:00:00;00", "29.97"), start("01:00:00:00", "29.97")], [Some(3599.9964), Some(3603.6)]);
    for (cell, fps) in [("2023-02-29T00:00:00", ""), ("2024-03-01", ""), ("00:01:00;01", ""), ("00:00:01;05", "25")] {
        assert_eq!(start(cell, fps), None, "{cell}");
    }
    let script = parsed("-", "2024-03-01 12:00:05 Ada: Hi.\n[2024-03-01T12:00:09Z] Ben: Yes.");
    assert_eq!(times(&script)[1].0 - times(&script)[0].0, 4.0);
}

#[test]
fn a_transcript_may_state_times() {
    let script = parsed("-", "[00:00:05] Ada: A long line that would run past the next.\nBen (0:06): Hi.");
    assert_eq!((times(&script)[0], times(&script)[1].0), ((5.0, 1.0), 6.0));
}

#[test]
fn a_play_is_only_its_speeches() {
    let script = parsed("dock.txt", PLAY);
    assert_eq!(scenes(&script), ["dock_1", "dock_2"]);
    let first =
        ["Ada: Is that you, or is it Uncle Ben. I cannot see.", "Ben: It is me. And her.", "Mrs. Cole: Good evening."];
    let second = ["Ada: Go home!", "Ben: Go home!", "Ben: Please.", "Ada: Now."];
    assert_eq!(said(&script), [&first[..], &second].concat());
    assert_eq!(times(&script)[3], times(&script)[4]);
}

#[test]
fn a_screenplay_has_scenes_extensions_and_dual_dialogue() {
    let script = parsed("dock.fountain", FOUNTAIN);
    assert_eq!(scenes(&script), ["dock_1", "dock_7A"]);
    assert_eq!(said(&script), ["JACK: It was late.", "JACK: Very late.", "McKay: Too late.", "JACK: Dry at last."]);
    assert_eq!(times(&script)[1].0, times(&script)[2].0);
    assert_eq!(script[1].line, 8);
}

#[test]
fn fountain_keeps_to_its_syntax() {
    let cases: [(&str, &[&str]); 5] = [
        ("ADA\nDial *69, then *23.", &["ADA: Dial *69, then *23."]),
        ("ADA\nDial *69 and 23*, **now**.", &["ADA: Dial 69 and 23, now."]),
        ("SERIES:\n   THE DOCK\nTitle: Rain\n\nADA\nHi.", &["ADA: Hi."]),
        ("ADA\nHi.\n\nShe aims a\n.38 PISTOL\nat him.\n\nBEN\nNo.", &["ADA: Hi.", "BEN: No."]),
        ("FADE IN:\nFADE BOY\nHi.", &["FADE BOY: Hi."]),
    ];
    for (text, expected) in cases {
        let script = parsed("a.fountain", text);
        assert_eq!(said(&script), expected);
        assert_eq!(scenes(&script), ["a"], "{text}");
    }
}

#[test]
fn a_row_that_rolls_up_is_said_once() {
    let vtt = |captions: &[&str]| {
        let cues =
            captions.iter().zip(1..).map(|(text, at)| format!("00:0{at}.000 --> 00:0{}.000\n{text}\n\n", at + 1));
        said(&parsed("a.vtt", format!("WEBVTT\n\n{}", String::from_iter(cues))))
    };
    let automatic =
        [" \nwhere<00:01.500><c> to</c>", "where to\n ", "where to\nthe<00:03.500><c> dock</c>", "the dock\n "];
    assert_eq!(vtt(&automatic), ["Speaker: where to", "Speaker: the dock"]);
    assert_eq!(vtt(&["a", "a\nb", "a\nb\nc", "b\nc\nd"]), ["a", "b", "c", "d"].map(|row| format!("Speaker: {row}")));
    assert_eq!(vtt(&["No.", "No.", "Why\nnot?", "Because."]).len(), 4);
}

#[test]
fn srt_styles_are_not_words_and_an_arrow_may_be() {
    let script = parsed("a.srt", "1\n00:00:01,000 --> 00:00:02,000 X1:1 X2:9\n{i}Go{/i} --> at\\h7:35.\\NBEN: No.");
    assert_eq!(said(&script), ["Speaker: Go --> at 7:35.", "BEN: No."]);
}

#[test]
fn null_is_any_fields_default() {
    let null = r#"{"id":null,"line":{"speaker":"a","text":null,"to":null}}
        {"open":{"clock":null,"axes":null,"wholeScene":null,"cast":[{"id":"a","position":{"x":null}}]}}
        {"take":{"framing":null}}"#;
    let absent = r#"{"line":{"speaker":"a"}}
        {"open":{"cast":[{"id":"a","position":{}}]}}
        {"take":{}}"#;
    assert_eq!(script::parse("a", null.as_bytes()).unwrap(), script::parse("a", absent.as_bytes()).unwrap());
}

#[test]
fn annotations_state_values_and_addressees() {
    let script = parsed("dock.txt", ANNOTATED);
    let stated: Vec<_> =
        lines(&script).map(|(_, line)| format!("{}>{} {}", line.speaker, line.to[0], line.value)).collect();
    let ben =
        ["narration", "moral_personal", "moral_general", "symbolic", ""].map(|value| format!("Ben Cole>Ada {value}"));
    assert_eq!(stated[..2], ["Ada>all moral_order", "Ada>all question"]);
    assert_eq!(stated[2..], ben);
    assert_eq!(said(&script)[1], "Ada: who has the key?");
}

#[test]
fn webvtt_voices_carry_on_and_share_a_cue() {
    let script = parsed("dock.vtt", WEBVTT);
    assert_eq!(said(&script), ["Ada: Salt & rain.", "Ada: Remember: go.", "Ben: Yes.", "Ada: Now."]);
    let times = times(&script);
    assert_eq!(times[..2], [(1.0, 2.0), (4.0, 2.0)]);
    assert!(times[2].0 == 6.0 && times[3].0 > 6.0 && (times[3].0 + times[3].1 - 8.0).abs() < 1e-5);
}

#[test]
fn srt_prefixes_and_dashes_change_the_speaker() {
    let script = parsed("dock.srt", SRT);
    assert_eq!(said(&script), ["ADA: Who's there?", "Ben: Only me.", "Ben: It is 7:35.", "ADA: Late."]);
    assert_eq!(events(parsed("dock.srt", SRT.replace('\n', "\n\n"))), events(script));
}

#[test]
fn a_dash_inside_a_sentence_keeps_the_speaker() {
    let script = parsed("a.srt", "The Dock\n\n1\n00:01,000 --> 00:02,000\nada: all of us\n- cooks too.");
    assert_eq!(said(&script), ["ada: all of us cooks too."]);
}

#[test]
fn event_lines_keep_their_line_and_get_a_scene() {
    let script = script::parse("dir/My take.JSONL", format!("\u{feff}{EVENTS}").as_bytes()).unwrap();
    let found: Vec<_> = script.iter().map(|sourced| (sourced.line, &*sourced.event.scene)).collect();
    assert_eq!(found, [(1, "My_take"), (3, "b")]);
    assert_eq!(script::parse("-", EVENTS.as_bytes()).unwrap()[0].event.scene, "stdin");
}

#[test]
fn every_format_is_known_by_its_content_and_survives_saving() {
    for (name, text) in SAMPLES {
        let clean = parsed(name, text);
        let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(parsed("a", text), clean, "{text}");
        assert_eq!(parsed(&name.replace("a.", "dir/a.").replace("csv", "CSV").replace("srt", "Srt"), utf16), clean);
        for ending in ["\r\n", "\r", "\r\r\n", " \n", "  \n"] {
            assert_eq!(parsed(name, format!("\u{feff}{}", text.replace('\n', ending))), clean, "{ending:?} in {text}");
        }
    }
}

#[test]
fn tables_read_alike_however_they_were_saved() {
    let clean = events(parsed("a.csv", CSV));
    assert_eq!(times(&parsed("a.csv", CSV)), [(0.5, 1.75), (62.5, 1.5)]);
    for text in [
        "The dock;;\n\nSTART;End;Speaker;Text\n0,5;2,25;Ada;Well, who?\n;;;\n62,5;64;Ben;Me.\n",
        "Text\tCharacter\tStart time\tDuration (s)\nWell, who?\tAda\t0:00.5\t1.75\nMe.\tBen\t00:01:02,500\t1.5s\n",
        "start_ms,end_ms,name,dialogue\n62500,64000,Ben,Me.\n500,2250,Ada,\"Well,\nwho?\"\n",
        "sep=|\nFrom|To|Who|Line\n500ms|PT2.25S|Ada|Well, who?\n1m 2.5s|12:01:04 AM|Ben|Me.\n",
        "tc in;tc out;fps;speaker;text\n00:00:00:12;00:00:02:06;24;Ada;Well, who?\n00:01:02:12;00:01:04:00;24;Ben;Me.",
    ] {
        assert_eq!(events(parsed("a.csv", text)), clean, "{text}");
    }
}

#[test]
fn a_table_may_state_scenes_values_and_addressees() {
    let text =
        "scene,speaker,to,value,text\nDock 1,Ada,Ben|Cy,Moral order,Go.\n,,,,Now.\nHut,Ben,,,[rain]\nHut,Ben,,,No.";
    let script = parsed("a.csv", text);
    assert_eq!(scenes(&script), ["a_Dock_1", "a_Hut"]);
    assert_eq!(said(&script), ["Ada: Go.", "Ada: Now.", "Ben: No."]);
    let (_, first) = lines(&script).next().unwrap();
    assert_eq!((first.to.join(" "), &*first.value), ("Ben Cy".to_owned(), "moral_order"));
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    let long_name = format!("speaker,text\n{},Hi", "n".repeat(129));
    let cases: [(&str, &[u8], &str); 22] = [
        ("a.csv", b"time,speaker\n45365.50001,Ada\n45365.50006,Ben\n45365.50017,Ada", "2: these times are too close"),
        ("a.vtt", b"WEBVTT\n\n00:01.000 --> 00:02.000\n[rain]", "1: nobody speaks"),
        ("a.fountain", b"INT. HUT\n\nRain falls.", "1: nobody speaks"),
        ("a.txt", b"ADA: Hi.\nBEN: Caf\xe9.", "2: this is not valid text"),
        ("a.txt", b"A\0:\0 \0H\0i\0", "1: this is not valid text"),
        ("a.srt", b" \n", "1: the file is empty"),
        ("a.txt", b"\nJust some prose.", "2: found no dialogue"),
        ("a.fountain", b"ADA: Hi.\nBEN: Yes.", "1: `NAME: line` is not Fountain"),
        ("a.fountain", b"INT. HUT\n\nAda\nHi.\n\nBEN\n\nYes.", "3: a character's name must"),
        ("a.jsonl", b"{}\n\n{\"lien\":{}}", "3: unknown field `lien`"),
        ("a.txt", b"A: \\nar{Hi.}\nB: \\qeu{What?}", "2: unknown tag \"qeu\""),
        ("a.txt", b"A: \\nar{Hi.}\nB: \\que{What?\nA: No.", "2: a `{` is never closed"),
        ("a.srt", b"1\n00:01,000 --> 00:02,000\nHi\n\n2\nLost words", "6: expected times"),
        ("a.vtt", b"WEBVTT\n\n00:01.000 --> 00:02.000\nHi\n\n00:03.000 -> 00:04.000\nLost", "6: expected times"),
        ("a.vtt", b"WEBVTT\n\n00:02.000 --> 00:01.000\nHi", "3: this caption ends before"),
        ("a.csv", b"a,b\n1,2", "1: found no header"),
        ("a.csv", b"time,speaker,text\n\n\nsoon,Ada,Hi", "4: time: \"soon\" is not a time"),
        ("a.csv", b"time,speaker,text\n\"1,234\",Ada,Hi", "2: time: the comma in 1,234"),
        ("a.csv", b"time,speaker,text\n00:00:01:12,Ada,Hi", "2: time: \"00:00:01:12\" counts frames"),
        ("a.csv", b"time,speaker,text\n1,Ada,\"Hi\n2,Ben,\"Lost\"\n", "2: a quote opens here"),
        ("a.csv", b"time,speaker,text\n1,5,Ada,Hi", "2: \"Hi\" is beyond the last column"),
        ("a.csv", long_name.as_bytes(), "2: the name"),
    ];
    for (name, bytes, expected) in cases {
        let error = script::parse(name, bytes).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{name}:{expected}")), "{error}");
    }
}

#[test]
fn long_gaps_and_long_speeches_are_split() {
    let script = parsed("a.csv", "start,end,speaker\n1,2,Ada\n9000,99000,Ben\n");
    assert_eq!((scenes(&script), at(&script[3])), (vec!["a", "a-2"], 9000.0));
    for speech in ["word ".repeat(9000), "語".repeat(20_000)] {
        let script = parsed("a.txt", format!("ADA: {speech}"));
        assert_eq!(
            lines(&script).map(|(_, line)| line.text.replace(' ', "")).collect::<String>(),
            speech.replace(' ', "")
        );
    }
}

#[test]
fn scene_ids_are_valid_and_distinct_for_any_name() {
    let ids =
        ["сцена.txt", "акт.txt", &"long ".repeat(60), ""].map(|name| parsed(name, TRANSCRIPT).remove(0).event.scene);
    assert_ne!(ids[0], ids[1]);
    assert_eq!(scenes(&parsed("a.csv", "scene,speaker,text\nx y,A,Hi\nx/y,B,Hi\n")).len(), 2);
}
