import { useEffect } from "react";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Peaches`;
    return () => void (document.title = "Peaches");
  }, [title]);
}
