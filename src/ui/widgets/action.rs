use std::rc::Rc;

/// A closure as a property. Boxed, so that each widget is compiled once rather than once for each use.
pub struct Action<In = (), Out = ()>(Rc<dyn Fn(In) -> Out>);

impl<In, Out> Action<In, Out> {
    pub fn run(&self, input: In) -> Out {
        self.0(input)
    }
}

impl<In, Out> Clone for Action<In, Out> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<In, Out, F: Fn(In) -> Out + 'static> From<F> for Action<In, Out> {
    fn from(action: F) -> Self {
        Self(Rc::new(action))
    }
}
