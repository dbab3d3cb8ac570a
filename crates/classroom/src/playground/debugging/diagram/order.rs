//! Decides the order of a linked list's nodes, so that it reads from left to right, and yet no node moves while the
//! list is being taken apart or turned round.

use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct ListOrder {
    nodes: Vec<u32>,
    /// The nodes that have been drawn with an arrow to or from another node.
    linked: HashSet<u32>,
}

impl ListOrder {
    /// Takes each node with the node that follows it, from the oldest.
    pub fn arrange(&mut self, nodes: &[(u32, Option<u32>)]) -> Vec<u32> {
        let is_node = |id: &u32| nodes.iter().any(|(node, _)| node == id);
        let next: HashMap<_, _> =
            nodes.iter().filter_map(|&(id, next)| Some((id, next.filter(is_node)?))).collect();
        self.nodes.retain(is_node);
        self.linked.retain(is_node);
        let new: Vec<_> = nodes.iter().map(|&(id, _)| id).filter(|id| !self.nodes.contains(id)).collect();
        self.nodes.extend(new);
        let reads_well = |(from, to): (&u32, &u32)| {
            let [from_index, to_index] =
                [from, to].map(|id| self.nodes.iter().position(|node| node == id).unwrap_or(0));
            to_index == from_index + 1 || to_index + 1 == from_index && self.linked.contains(from)
        };
        if !next.iter().all(reads_well)
            && let Some(lists) = self.list_by_list(&next)
        {
            self.nodes = lists;
        }
        self.linked.extend(next.iter().flat_map(|(&from, &to)| [from, to]));
        self.nodes.clone()
    }

    /// `None` if two nodes lead to the same one, as they do halfway through an insertion.
    fn list_by_list(&self, next: &HashMap<u32, u32>) -> Option<Vec<u32>> {
        let followers: HashSet<_> = next.values().collect();
        (followers.len() == next.len()).then_some(())?;
        let mut order = Vec::new();
        // A circular list has no head, so it starts at whichever of its nodes came first.
        for &head in self.nodes.iter().filter(|node| !followers.contains(node)).chain(&self.nodes) {
            let mut node = Some(head);
            while let Some(id) = node.filter(|id| !order.contains(id)) {
                order.push(id);
                node = next.get(&id).copied();
            }
        }
        Some(order)
    }
}
