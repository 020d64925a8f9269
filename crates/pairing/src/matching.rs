//! The best way to pair a field, by Edmonds's blossom algorithm. Greedy pairing runs into dead ends.

use integer_blossom::max_weight_matching;

/// Pairs as many of `0..count` as can be paired, at the least total cost. `cost` is asked with the
/// lower number first, and is `None` for two who may not meet. Each of its criteria outweighs all
/// later ones together.
pub(crate) fn cheapest<const CRITERIA: usize>(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<[u64; CRITERIA]>,
) -> Vec<[usize; 2]> {
    let edges = || {
        let pairs = (0..count).flat_map(|low| (low + 1..count).map(move |high| (low, high)));
        pairs.filter_map(|(low, high)| Some((low * count + high, cost(low, high)?)))
    };
    let mut largest = [0; CRITERIA];
    for (_, costs) in edges() {
        largest.iter_mut().zip(costs).for_each(|(largest, cost)| *largest = cost.max(*largest));
    }
    // Each criterion is a digit, in a base that its sum over a whole round cannot reach.
    let bases = largest.map(|largest| i128::from(largest) * (count / 2) as i128 + 1);
    let for_a_pair = bases.iter().try_fold(1_i128, |product, &base| product.checked_mul(base));
    let for_a_pair = for_a_pair.filter(|&it| it < i128::MAX >> 4).expect("costs that fit");

    let mut weights = vec![0; count * count];
    for (edge, costs) in edges() {
        let digits = costs.into_iter().zip(bases);
        weights[edge] = for_a_pair - digits.fold(0, |sum, (it, base)| sum * base + i128::from(it));
    }
    let mates = max_weight_matching(&weights, count).into_iter().enumerate();
    mates
        .filter_map(|(low, mate)| mate.filter(|&high| high > low).map(|high| [low, high]))
        .collect()
}
