//! The classroom's addresses, as people type them.

use proptest::prelude::*;
use sameseed_base::route::Route;
use sameseed_classroom::ClassroomRoute;
use sameseed_labs::{Lab, LabLink};
use sameseed_testing::seeded;

#[test]
fn addresses_are_read_leniently_and_written_one_way() {
    for (typed, written) in [
        ("#/lab/guess?seed=0", "#/lab/guess?in=0"),
        ("#/lab/guess?seed=1&in=50", "#/lab/guess?in=1&in=50"),
        ("#/lab/guess?seed=1&in=1&in=50", "#/lab/guess?in=1&in=50"),
        ("#/lab/guess?in=1&amp;in=50&amp;amp;in=75&#38;in=87", "#/lab/guess?in=1&in=50&in=75&in=87"),
        ("#/lab/bank?gclid=1", "#/lab/bank"),
        ("#/pack?UTM_Medium=x", "#/pack"),
        ("#/random?mc_cid=x", "#/random"),
    ] {
        assert_eq!(typed.parse::<ClassroomRoute>().unwrap().to_string(), written);
    }
}

#[test]
fn a_part_that_the_page_does_not_use_is_named() {
    for (address, part) in [
        ("#/lab/circler?seed=5", Some("“seed”")),
        ("#/lab/array?seed=5&n=3", Some("“n”")),
        ("#/pack?seed=5&case=20", Some("“case”")),
        ("#/lab/guess?seed=0&in=50", None),
        ("#/lab/clamper?lo=1&hi=2&in=3", None),
        ("#/random?seed=0&calls=nextInt()&times=2", None),
    ] {
        let notice = address.parse::<ClassroomRoute>().unwrap().unused_part(address);
        assert_eq!(notice.is_some(), part.is_some(), "{address}");
        assert!(notice.zip(part).is_none_or(|(notice, part)| notice.contains(part)), "{address}");
    }
}

#[test]
fn a_broken_link_names_its_bad_part() {
    for (address, part) in [("#/pack?seed=0&v=2", "“v”"), ("#/lab/nothing", "“lab/nothing”")] {
        let message = address.parse::<ClassroomRoute>().unwrap_err().to_string();
        assert!(message.contains(part), "{address}: {message}");
    }
}

const ADDRESS: &str = "#/(lab/[a-z]{3,8}|lab/guess|random|pack|.{0,4})\\?\
                       ((seed|in|v|cases|calls|.{0,2})=(-?[0-9]{0,11}|%.{0,2}|.{0,9})&){0,4}";

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn typed_lines_survive_their_link(lines in prop::collection::vec(".{0,12}", 0..5)) {
        let route = ClassroomRoute::Lab(LabLink::new(Lab::Guess, lines));
        prop_assert_eq!(route.to_string().parse(), Ok(route));
    }

    #[test]
    fn any_address_opens_or_is_explained(address in ADDRESS) {
        match address.parse::<ClassroomRoute>() {
            Ok(route) => prop_assert!(route.to_string().parse::<ClassroomRoute>().is_ok()),
            Err(error) => prop_assert!(error.to_string().contains('“')),
        }
    }
}
