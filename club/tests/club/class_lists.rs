//! Class lists as teachers paste and save them.

use gomoku_club::{ClassList, ClassListError, MOST_NAMES};
use rust_xlsxwriter::Workbook;

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    for ending in ["\n", "\r\n", "\r"] {
        let list = ClassList::read(text.replace('\n', ending).as_bytes());
        assert_eq!(list.expect("a list").names, expected, "{text:?}");
    }
}

#[test]
fn one_class_is_read_alike_from_every_layout() {
    let layouts = [
        "Ann Lee\nBo Öst\nCy O'Neil",
        "\u{feff}Name\n\n Ann  Lee \nBo Öst\n\nCy O'Neil\n",
        "Class 5B\n1. Ann Lee\n2. Bo Öst\n3) Cy O'Neil\nTotal: 3",
        "Ann Lee, Bo Öst, Cy O'Neil",
        "Ann\tLee\nBo\tÖst\nCy\tO'Neil",
        "1;Ann Lee;5B;f\n2;Bo Öst;5B;m\n3;Cy O'Neil;5B;m",
        "Ann Lee,Pat Lee\nBo Öst,Kim Öst\nCy O'Neil,Sam O'Neil",
        "No.,Name,Parent name\n1,Ann Lee,Pat\n,,\n2,Bo Öst,Kim\n3,\"Cy O'Neil\",Sam",
        "sep=;\nStudents;;\nTeacher: Ms Day, room 4;;\nNr;Name;Vorname\n1;Lee;Ann\n2;Öst;Bo\n3;O'Neil;Cy",
        "Spring, week 2\nLast Name\tFIRST_NAME\tMark\nLee\tAnn\t1,5\nÖst\tBo\t2,5\nO'Neil\tCy\t",
        "Student,Name,First name\n71,Ann Lee,Ann\n72,Bo Öst,Bo\n73,Cy O'Neil,Cy",
        "Sıra;Adı\n1;Ann Lee\n2;Bo Öst\n3;Cy O'Neil",
        "Name,Class\nAnn Lee,5B\nBo Öst,5B\nName,Class\nCy O'Neil\nTotal,3",
        "Teacher,Ms Day\nSurname,Forename\nLee,Ann\nÖst,Bo\nO'Neil,Cy",
        "Ann Lee,Pat Lee,Al Lee\nBo Öst,Kim Öst,Ed Öst\nCy O'Neil,Sam O'Neil,Jo O'Neil",
        "Class 5B\nAnn Lee, Bo Öst, Cy O'Neil",
        "First,Last,,First,Last\nAnn,Lee,,Bo,Öst\nCy,O'Neil",
        ",Name,Role\n1,Ann Lee,Student\n2,Bo Öst,Student\n3,Cy O'Neil,Student",
        "Child's name,Class\nAnn Lee,B\nBo Öst,B\nCy O'Neil,B",
    ];
    for layout in layouts {
        check(layout, &["Ann Lee", "Bo Öst", "Cy O'Neil"]);
    }
}

#[test]
fn chinese_lists_are_read_with_the_family_name_first() {
    let layouts = [
        "五年级二班名单\n张　伟\n王小月\n李娜",
        "张伟、王小月、李娜",
        "张伟 王小月 李娜",
        "张　伟　王小月　李　娜",
        "1、张伟\n2、王小月\n3、李娜",
        "五（2）班\n序号,姓 名,性别,序号,姓 名,性别\n1,张伟,男,2,王小月,女\n3,李娜,女,,,",
        "姓,名\n张,伟\n王,小月\n李,娜",
        "张,伟\n王,小月\n李,娜",
        "张伟\t男\n王小月\t女\n李娜\t女",
    ];
    for layout in layouts {
        check(layout, &["张伟", "王小月", "李娜"]);
    }
}

#[test]
fn no_pupil_is_lost_to_a_namesake_a_comma_or_a_digit() {
    check("张伟、王小月、李娜\n刘洋、陈静", &["张伟", "王小月", "李娜", "刘洋", "陈静"]);
    check("氏名\n山田 健太郎\n佐藤 花子", &["山田健太郎", "佐藤花子"]);
    check("张伟 王小月 李娜\n刘洋 陈静", &["张伟", "王小月", "李娜", "刘洋", "陈静"]);
    check("欧阳 娜娜\n张 伟", &["欧阳娜娜", "张伟"]);
    check("Ann\tLee\nBo\tChild\nCy\tFox", &["Ann Lee", "Bo Child", "Cy Fox"]);
    check("Li\nBo\nli", &["Li", "Bo", "li (2)"]);
    check("Ann\nBo, Jr.\nCy\nDi", &["Ann", "Bo, Jr.", "Cy", "Di"]);
    check("Ann\nSum Wing\nSum 2", &["Ann", "Sum Wing"]);
    check("P1\nP2\n张伟2", &["P1", "P2", "张伟2"]);
    check("Name;Class\nLee, Ann;5B\nÖst, Bo;5B", &["Lee, Ann", "Öst, Bo"]);
}

#[test]
fn what_was_passed_over_is_told() {
    let list = ClassList::of_text("Class 5B\nNo.;Name\n1;Ann\n2;\n3;Bo").unwrap();
    assert_eq!(list.passed_over, ["Class 5B", "No. · Name", "2"]);
    // Without headings, another column of names may be of parents or of more pupils.
    let list = ClassList::of_text("Ann Lee,Pat Fox,5B\nBo Öst,Kim Day,5B").unwrap();
    assert_eq!(list.passed_over, ["Pat Fox", "Kim Day"]);
}

#[test]
fn a_workbook_is_read_from_the_sheet_with_the_names() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me first").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 1, "Class 5B").unwrap().write_row(2, 1, ["No.", "Surname", "Forename"]).unwrap();
    sheet.write(3, 1, 1).unwrap().write_row(3, 2, ["Lee", "Ann"]).unwrap();
    sheet.write(5, 1, 2).unwrap().write_row(5, 2, ["张", "伟"]).unwrap();
    sheet.write(1_000_000, 16_000, "stray").unwrap();
    workbook.add_worksheet().set_name("5C").unwrap().write_column(0, 0, ["Name", "Di"]).unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    assert!(ClassList::read(&bytes).unwrap().passed_over.contains(&"5C: Name · Di".into()));
    assert_eq!(ClassList::read(&bytes).unwrap().names, ["Ann Lee", "张伟"]);
    assert_eq!(ClassList::read(&bytes[..bytes.len() / 2]), Err(ClassListError::Unreadable));
}

#[test]
fn what_is_no_class_list_is_refused_with_the_reason() {
    assert_eq!(ClassList::of_text("Name\n\n"), Err(ClassListError::NoNames));
    assert_eq!(ClassList::of_text(""), Err(ClassListError::NoNames));
    for without_names in ["No,Class\n1,5B\n2,5B\n3,5B", "序号,性别\n1,男\n2,女\n3,女"] {
        assert_eq!(ClassList::of_text(without_names), Err(ClassListError::NoNames));
    }
    assert_eq!(ClassList::of_text("1;2\n3;4"), Err(ClassListError::NoNames));
    assert_eq!(ClassList::read(b"\xd0\xcf\x11\xe0\0\0\0\0Ann"), Err(ClassListError::Unreadable));
    let crowd: String = (0..=MOST_NAMES).map(|number| format!("P{number}\n")).collect();
    assert_eq!(ClassList::of_text(&crowd), Err(ClassListError::TooLarge));
}
