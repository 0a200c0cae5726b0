use crate::run;

#[test]
fn what_deal_prints_check_reads_back() {
    let sheet = run("deal --count 25 --difficulty hard --large 2 --answers --format csv").out;
    let marked = crate::feed("check --file -", sheet);
    assert_eq!((marked.status, &*marked.err), (0, "25 rows: 25 exact.\n"));
}
