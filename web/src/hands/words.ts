export const digits = (count: number) => count.toLocaleString("en");

export const counted = (count: number, noun: string) => `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;
