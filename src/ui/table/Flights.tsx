import { type FeatureBundle, LazyMotion } from 'framer-motion';
import { createContext, type ReactElement, type ReactNode, useState } from 'react';

/** False until the animation code has loaded, and for good if it cannot. The cards then jump to their places. */
export const CanFly = createContext(false);

export function Flights({ children }: { children: ReactNode }): ReactElement {
  const [loaded, setLoaded] = useState(false);
  const load = (): Promise<FeatureBundle> =>
    new Promise((resolve) => {
      import('./flightFeatures').then(
        ({ default: features }) => {
          resolve(features);
          setLoaded(true);
        },
        () => setLoaded(false),
      );
    });
  return (
    <LazyMotion features={load} strict>
      <CanFly value={loaded}>{children}</CanFly>
    </LazyMotion>
  );
}
